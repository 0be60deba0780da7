topic: rl-basics
name: Reinforcement learning basics
area: Reinforcement learning
aliases:
  - rl basics
  - rl
  - reinforcement learning
  - exploration
  - epsilon greedy
questions:
  - id: rl-basics-kind-of-feedback
    difficulty: easy
    tags: [rl-basics.paradigm]
    prompt: What feedback does a reinforcement learning agent learn from?
    options:
      - wrong: The correct action for each state that it visits
        note: That is supervised learning, or imitation of a teacher.
      - right: A numerical score that follows the actions it takes
      - wrong: The scores of all the actions that it could have taken
        note: It sees the outcome of the chosen action alone, which is why it must explore.
      - wrong: The clusters found among unlabelled states
        note: That is unsupervised learning, which has no notion of reward.
    explanation: >-
      A reinforcement learner is told how good an outcome was, but not what it should have done. It
      has to find better actions by trying them, with the aim of collecting the most reward over
      time.

  - id: rl-basics-which-tasks
    kind: multi
    difficulty: medium
    tags: [rl-basics.paradigm]
    prompt: Which of these tasks are most naturally framed as reinforcement learning?
    options:
      - wrong: Learning to copy the steering angles recorded from a driver
        note: Each input comes with a target action, so this is supervised learning.
      - right: Learning to dispatch lifts by trial, to cut waiting times
      - wrong: Learning to forecast tomorrow's demand from past sales
        note: The data are sequential, but the forecast has a known target and takes no action.
      - right: Learning a card game from the wins and losses of self-play
      - wrong: Learning to group shoppers by what they buy
        note: This is clustering, with no actions or rewards.
    explanation: >-
      Reinforcement learning fits when actions affect what happens next and feedback is a score
      rather than a right answer. Given correct outputs to copy, the task is supervised, even if it
      involves control or time.

  - id: rl-basics-thermostat
    difficulty: medium
    tags: [rl-basics.elements]
    prompt: >-
      A controller learns to heat a greenhouse. Each minute it reads the temperature, sets the
      heater power, and is scored on plant comfort minus energy cost. In reinforcement learning
      terms, what are the reading, the setting and the score, in that order?
    options:
      - wrong: State, policy, reward
        note: One setting is an action. The policy is the whole rule from readings to settings.
      - wrong: Model, policy, value
        note: >-
          Those are things that an agent may learn, not the signals that it exchanges at each step.
      - right: State, action, reward
      - wrong: Model, action, return
        note: A model predicts what happens next, and a return adds up many rewards.
    explanation: >-
      The agent observes a state, chooses an action and receives a reward. Here the controller is
      the agent and the greenhouse is its environment. A policy is the rule for choosing, and a
      value is a forecast of future reward.

  - id: rl-basics-credit-assignment
    kind: text
    difficulty: easy
    tags: [rl-basics.elements]
    prompt: >-
      A chess agent gets a single reward after 60 moves and must work out which of those moves
      deserve the praise or blame. What is this problem called?
    answer:
      - credit assignment
      - credit assignment problem
      - temporal credit assignment
      - temporal credit assignment problem
      - long-term credit assignment
      - credit attribution
      - blame assignment
      - long-term credit assignment problem
      - credit attribution problem
      - blame assignment problem
    explanation: >-
      Linking a delayed reward to the actions that earned it is the credit assignment problem. Value
      functions address it by passing information about later rewards back to earlier states.

  - id: rl-basics-name-the-rule
    kind: text
    difficulty: easy
    tags: [rl-basics.policy]
    prompt: >-
      In reinforcement learning, what is the name for the rule that maps each state to an action, or
      to probabilities over actions?
    answer:
      - policy
      - policy function
      - policy π
      - π
      - control policy
      - agent's policy
      - stochastic policy
    explanation: >-
      The policy, written π, is the agent's way of behaving. A deterministic policy names one action
      per state, and a stochastic one gives probabilities π(a | s).

  - id: rl-basics-count-policies
    difficulty: medium
    tags: [rl-basics.policy]
    variables:
      n: 3..6
      k: 2..4
    where:
      - n*k <= 16
      - n^k != k^n
      - n*k != k^n
    prompt: >-
      A task has <<n>> non-terminal states, with the same <<k>> actions available in each. How many
      deterministic policies are there that depend only on the current state?
    options:
      - wrong: <<n^k>>
        note: This picks a state for each action, which is the wrong way round.
      - right: <<k^n>>
      - wrong: <<n*k>>
        note: This counts state–action pairs, the size of a Q-table.
      - wrong: <<2^(n*k)>>
        note: This counts all sets of state–action pairs. A policy takes exactly one pair per state.
    explanation: >-
      A policy picks one of <<k>> actions in each of <<n>> states, so there are <<k>> to the power
      <<n>>, or <<k^n>>. The choices are independent, so they multiply. This growth is why trying
      every policy is rarely practical.

  - id: rl-basics-dilemma
    kind: card
    difficulty: easy
    tags: [rl-basics.explore-exploit]
    prompt: What is the trade-off between exploration and exploitation?
    answer: >-
      Exploiting takes the action with the best estimated long-run value. Exploring tries others to
      improve the estimates, which may cost reward now but lead to better choices later.
    explanation: >-
      An agent learns only about the actions that it tries. So some reward must be risked to find
      out whether the apparent best really is the best.

  - id: rl-basics-greedy-lock-in
    difficulty: medium
    tags: [rl-basics.explore-exploit]
    prompt: >-
      In a two-armed bandit, arm A always pays 1. Arm B pays 10 with probability 0.3, and otherwise
      0. An agent pulls each arm once, and from then on pulls the arm with the higher average payout
      so far. If the first pull of B pays 0, what is its long-run reward per pull?
    options:
      - right: '1.0'
      - wrong: '3.0'
        note: That is the mean of B, but the agent gathers no more evidence about B.
      - wrong: '2.0'
        note: That would need the arms to be pulled equally often.
      - wrong: '1.6'
        note: >-
          This mixes 1 and 3 with weights 0.7 and 0.3, but the first pull is known to have failed.
    explanation: >-
      The agent sticks with A for ever and earns 1 per pull, although B is worth 3. Its estimate of
      B is 0 and can change only if B is pulled again, which a greedy agent will not do. This bad
      start happens 70% of the time.

  - id: rl-basics-optimistic-start
    difficulty: medium
    tags: [rl-basics.explore-exploit]
    prompt: >-
      In a 10-armed bandit every reward lies between 0 and 1. A purely greedy agent starts all its
      estimates at 5, and moves an estimate 10% of the way to each reward from that arm. How does it
      behave?
    options:
      - wrong: It stays with the first arm that pays above zero
        note: Even a reward of 1 lowers that arm's estimate below the 5 of the untried arms.
      - wrong: It explores at one steady rate for the whole run
        note: The push to explore comes from the initial values, whose influence decays.
      - right: It tries every arm early on, then explores less
      - wrong: It tries every arm once, then keeps to the best payer
        note: >-
          After one pull each, all estimates are at least 4.5. The next pull drops the leader below
          the rest.
    explanation: >-
      Every pull disappoints and lowers that estimate, so the untried arms look better and get their
      turn. Optimistic initial values thus make a greedy agent explore. The effect fades as the
      estimates become realistic.

  - id: rl-basics-greedy-probability
    difficulty: medium
    tags: [rl-basics.epsilon-greedy]
    variables:
      n: [4, 5, 8, 10]
      eps: [0.08, 0.2, 0.24, 0.4]
    let:
      p: 1 - eps + eps / n
    prompt: >-
      An ε-greedy agent has <<n>> actions, one of which has the strictly highest estimate. With
      probability ε = <<eps>> it picks uniformly among all <<n>> actions. What is the probability
      that it takes the highest-valued one, to three decimals?
    options:
      - wrong: <<1 - eps:3>>
        note: This forgets that a random pick can land on the greedy action too.
      - wrong: <<1 - eps / n:3>>
        note: This subtracts the share of only one of the other actions.
      - wrong: <<(1 - eps) / n:3>>
        note: This spreads the exploiting probability over all actions. It is ε that gets spread.
      - right: <<p:3>>
    explanation: >-
      The greedy action has probability 1 − ε + ε/n = <<1 - eps>> + <<eps / n>> = <<p:3>>. It is
      taken whenever the agent exploits, and also gets its share of the random picks.

  - id: rl-basics-cost-of-exploring
    kind: number
    difficulty: medium
    tags: [rl-basics.epsilon-greedy]
    variables:
      a: 1..4
      b: 8..12
      c: 3..7
      eps: [0.1, 0.2, 0.3]
    let:
      m: (a + b + c) / 3
      g: eps * (b - m)
    where:
      - (a + b + c) % 3 == 0
      - a != c
    prompt: >-
      A bandit has three arms with mean rewards <<a>>, <<b>> and <<c>>. An ε-greedy agent has learnt
      these exactly, but with probability <<eps>> still picks uniformly among all three. How much
      expected reward does it lose per pull, against always pulling the best arm? Answer to two
      decimals.
    answer: <<g:2>>
    tolerance: 0.01
    explanation: >-
      It loses ε × (best mean − average mean) = <<eps>> × (<<b>> − <<m>>) = <<g:2>> per pull. Greedy
      pulls lose nothing, and a random pull earns the average of the three arms. With a fixed ε,
      total regret therefore grows linearly with time.

  - id: rl-basics-why-decay
    difficulty: easy
    tags: [rl-basics.epsilon-decay]
    prompt: Why is ε usually lowered over the course of ε-greedy training?
    options:
      - wrong: Value updates must get smaller as the estimates improve
        note: The size of an update is set by the learning rate α.
      - wrong: Distant rewards should count for less in later updates
        note: That concerns the discount γ, not ε.
      - wrong: The agent should try more new actions as it gains skill
        note: A lower ε means fewer random actions, not more.
      - right: Random actions pay off less as the estimates improve
    explanation: >-
      Exploration is worth most early on, when the value estimates are poor. Once they are good,
      random actions mostly waste reward. A small floor on ε is often kept in case the estimates are
      wrong or the task changes.

  - id: rl-basics-decay-episodes
    kind: number
    difficulty: medium
    tags: [rl-basics.epsilon-decay]
    variables:
      start: [0.5, 0.8, 1]
      r: [0.8, 0.9, 0.95]
      goal: [0.01, 0.05, 0.1, 0.2]
    let:
      x: ln(goal / start) / ln(r)
      k: ceil(x)
    where:
      - k - x > 0.15
      - k - x < 0.85
    prompt: >-
      An agent starts with ε = <<start>> and multiplies ε by <<r>> after each episode. After how
      many episodes is ε first below <<goal>>? Give a whole number.
    answer: <<k>>
    tolerance: 0
    explanation: >-
      After n episodes ε is <<start>> × <<r>>ⁿ, which first falls below <<goal>> at n = <<k>>.
      Taking logs gives n > ln(<<goal>>/<<start>>)/ln(<<r>>) = <<x:2>>, and n must be rounded up.

  - id: rl-basics-what-is-a-model
    difficulty: easy
    tags: [rl-basics.model-free]
    prompt: >-
      What does a model-based reinforcement learning method use that a model-free one does not?
    options:
      - wrong: A neural network in place of a table
        note: Model-free methods such as DQN use networks too.
      - wrong: An estimate of the value of each action
        note: Q-learning keeps such estimates and is model-free.
      - right: A way to predict the next state and the reward
      - wrong: A set of demonstrations by an expert
        note: That is the mark of imitation learning.
    explanation: >-
      In reinforcement learning, a model predicts the next state and reward for each action.
      Model-based methods plan with one, whether given or learnt. Model-free methods learn values or
      a policy straight from experience.

  - id: rl-basics-which-are-model-free
    kind: multi
    difficulty: easy
    tags: [rl-basics.model-free]
    prompt: Which of these methods are model-free?
    options:
      - right: SARSA
      - right: Q-learning
      - wrong: Value iteration
        note: Each backup sums over known transition probabilities.
      - right: REINFORCE
      - wrong: Dyna-Q
        note: It learns a model and makes extra updates from simulated steps.
    explanation: >-
      Q-learning, SARSA and REINFORCE all learn from sampled experience without predicting
      transitions. Value iteration needs the transition probabilities, and Dyna-Q learns a model in
      order to plan with it.

  - id: rl-basics-continuous-torques
    difficulty: medium
    tags: [rl-basics.continuous-control]
    prompt: >-
      A robot arm has 7 joints, each driven by a real-valued torque. Why is a policy-gradient method
      a more natural fit than DQN?
    options:
      - right: It outputs actions without a search for the highest Q
      - wrong: It accepts real-valued states, which DQN cannot take in
        note: DQN handles continuous states well. Its difficulty is continuous actions.
      - wrong: It is sure to converge to the globally optimal policy
        note: With a neural policy, gradient ascent can end at a local optimum.
      - wrong: It is stochastic, as continuous control has to be
        note: Deterministic methods such as DDPG and TD3 handle continuous actions too.
    explanation: >-
      DQN acts by maximising Q over a list of actions, and continuous torques cannot be listed. Even
      10 levels per joint would make 10⁷ actions. A policy network outputs the torques, or a
      distribution over them, directly.

  - id: rl-basics-gaussian-reinforce
    difficulty: medium
    tags: [rl-basics.continuous-control]
    variables:
      mu: 1..3
      s: [0.5, 2]
      a: 0..5
      g: 2..10 step 2
      b: 2..8 step 2
    let:
      z: (a - mu) / s^2
      k: mu + 0.1*(g - b)*z
    where:
      - a != mu
      - g != b
      - b != 2*g
      - g*(s - 1) != b*s
      - abs(a - mu) <= 2*s
    prompt: >-
      A policy draws an action from a Gaussian with mean μ = <<mu>> and fixed standard deviation
      <<s>>. It draws a = <<a>> and gets return G = <<g>>, against a baseline b = <<b>>. REINFORCE
      updates μ ← μ + α(G − b)·∂ln π(a)/∂μ, with α = 0.1. What is the new μ, to two decimals?
    options:
      - wrong: <<mu + 0.1*g*z:2>>
        note: This weights the step by the return without subtracting the baseline.
      - wrong: <<mu - 0.1*(g - b)*z:2>>
        note: This has the wrong sign. The derivative is (a − μ)/σ², and the update climbs it.
      - wrong: <<mu + 0.1*(g - b)*(a - mu) / s:2>>
        note: This divides by σ. The derivative of the log-density has σ² below the line.
      - right: <<k:2>>
    explanation: >-
      For a Gaussian, ∂ln π/∂μ = (a − μ)/σ² = <<z>>, so μ becomes <<mu>> + 0.1 × <<g - b:()>> ×
      <<z:()>> = <<k:2>>. The mean moves towards an action that beat the baseline, and away from one
      that fell short.

  - id: rl-basics-actor-critic
    kind: card
    difficulty: easy
    tags: [rl-basics.continuous-control]
    prompt: In an actor–critic method, what does each of the two parts learn?
    answer: >-
      The actor learns the policy, which chooses actions. The critic learns a value function, which
      judges those actions and guides the policy-gradient updates.
    explanation: >-
      The critic's estimates give the actor a less noisy learning signal than raw returns, at the
      price of some bias. PPO, DDPG and SAC use this design for continuous control.

  - id: rl-basics-value-of-exploring
    kind: number
    difficulty: hard
    tags: [rl-basics.explore-exploit]
    prompt: >-
      You have exactly two pulls, with no discount. Arm $K$ pays 1 with the known probability 0.55.
      Arm $U$ pays 1 with an unknown probability $\theta$, which is uniform on $[0, 1]$ and the same
      for both pulls. All other payouts are 0. What is the expected total reward of the best
      strategy? Give three decimals.
    answer: '1.108'
    tolerance: 0.001
    explanation: >-
      Try U first, keep it after a success, when its mean is 2/3, and otherwise switch to K. That
      earns 0.5 + 0.5 × 2/3 + 0.5 × 0.55 ≈ 1.108, against 1.1 for starting with K. Information can
      repay a lower immediate reward.

  - id: rl-basics-regret-of-schedules
    kind: multi
    difficulty: hard
    tags: [rl-basics.epsilon-decay, rl-basics.epsilon-greedy]
    prompt: >-
      In a bandit with fixed, unequal arm means, an agent explores at step $t$ with probability
      $\varepsilon_t$, by picking an arm uniformly. Count as regret the expected reward lost on
      those exploring steps up to time $T$. For which schedules does this regret, divided by $T$,
      tend to 0 while every arm is still explored infinitely often with probability 1?
    options:
      - right: $\varepsilon_t = 1/\sqrt{t}$
      - wrong: $\varepsilon_t = 1/t^2$
        note: These probabilities have a finite sum, so exploration stops after finitely many steps.
      - wrong: $\varepsilon_t = 0.99^t$
        note: A geometric series has a finite sum, so exploration eventually stops.
      - wrong: $\varepsilon_t = 0.01$
        note: A constant rate loses a constant amount a step for ever.
      - right: $\varepsilon_t = 1/t$
    explanation: >-
      The average regret vanishes if ε tends to 0, and exploration goes on for ever if the sum of
      the ε is infinite. The common geometric decay meets the first condition but not the second.

  - id: rl-basics-aliased-corridor
    difficulty: hard
    tags: [rl-basics.policy]
    prompt: >-
      A corridor has states $1, 2, 3$, with the goal to the right of state 3. Each step costs 1,
      with no discount, and episodes start in state 1. Action $R$ moves right and $L$ moves left,
      except that their effects are swapped in state 3. Moving left from state 1 stays there. The
      agent cannot tell the states apart and has no memory, so it takes $R$ with one probability $p$
      everywhere. What is the expected number of steps to the goal when $p = 2/3$?
    options:
      - wrong: '12'
        note: That is the value for p = 1/2.
      - wrong: '9.75'
        note: That is the expected time from state 2.
      - wrong: '6.75'
        note: That ignores the ground lost by moving left from state 3.
      - right: '11.25'
    explanation: >-
      Let tᵢ be the expected time to first move from state i to the next. Then t₁ = 1.5, and t₂ = (1
      + t₁/3)/(2/3) = 2.25. In state 3 the chances swap, so t₃ = (1 + 2t₂/3)/(1/3) = 7.5, and the
      sum is 11.25.

  - id: rl-basics-greedy-sampling-bias
    difficulty: hard
    tags: [rl-basics.explore-exploit]
    prompt: >-
      Two arms each pay 1 with probability $\frac{1}{2}$ and otherwise 0, independently on every
      pull. An agent pulls each arm once. It then makes one more pull, of the arm with the higher
      observed reward, tossing a fair coin on a tie. Let $\hat{\mu}_1$ be the mean of all the
      rewards that it has seen from arm 1, whether that is one reward or two. Over the rewards and
      the coin, what is $\mathbb{E}[\hat{\mu}_1]$, to three decimals?
    options:
      - wrong: '0.563'
        note: Lucky starts are the ones that get diluted, so the bias is downwards.
      - wrong: '0.500'
        note: Each reward is unbiased, but the number of rewards depends on the first.
      - wrong: '0.375'
        note: The bias is downwards, but half this size.
      - right: '0.438'
    explanation: >-
      After a first reward of 1, arm 1 is pulled again with chance ¾, and its mean is expected to
      fall by ¼. After a 0, it is pulled again with chance ¼, and is expected to rise by ¼. The bias
      is ½(−3/16 + 1/16) = −1/16.

  - id: rl-basics-best-baseline
    difficulty: hard
    tags: [rl-basics.continuous-control]
    prompt: >-
      A policy draws $a \sim \mathcal{N}(\mu, 1)$ and receives the reward $r(a) = a^2$, in an
      episode of one step. The gradient with respect to $\mu$ is estimated from one draw as $g =
      (r(a) - b)\,\partial \ln \pi(a)/\partial \mu$, where the baseline $b$ is a constant. The
      current parameter is $\mu = 1$. Recall that a standard normal $z$ has $\mathbb{E}[z^4] = 3$.
      Which value of $b$ minimises the variance of $g$ at this $\mu$?
    options:
      - wrong: '2'
        note: That is the mean reward, but draws with a large score matter more.
      - wrong: '3'
        note: That is the best baseline at μ = 0.
      - wrong: '1'
        note: That is the reward of the mean action.
      - right: '4'
    explanation: >-
      The mean of g does not depend on b, so minimise E[(r − b)²z²], where z = a − μ is the score.
      This gives b = E[rz²]/E[z²]. With r = (1 + z)², that is 1 + 0 + 3 = 4.

  - id: rl-basics-mixing-two-policies
    kind: multi
    difficulty: hard
    tags: [rl-basics.policy]
    prompt: >-
      In a finite MDP with discount $\gamma < 1$, let $\pi_1$ and $\pi_2$ be stationary policies
      with values $V_1$ and $V_2$. Policy $M$ tosses a fair coin at every step to decide which of
      the two to follow. Policy $E$ tosses it once, at the start of the episode. Policy $S$ follows,
      in each state $s$ that it visits, whichever of the two has the larger value $V_i(s)$. Which
      statements hold in every state of every such MDP?
    options:
      - wrong: The value of M is at most max(V₁, V₂)
        note: If reward needs left and then right, mixing two failing policies can succeed.
      - right: The value of E is the mean of V₁ and V₂
      - right: The value of S is at least max(V₁, V₂)
      - wrong: The value of M is at least min(V₁, V₂)
        note: >-
          If reward needs left twice or right twice, mixing two successful policies can fail.
      - right: If both policies are optimal, so is M
    explanation: >-
      One toss averages whole returns, but a toss at each step creates new trajectories. For W =
      max(V₁, V₂), one backup under S gives at least W, so repeated backups do too. Optimal policies
      use only actions that maximise Q*, and so does their mixture.

  - id: rl-basics-two-running-estimates
    difficulty: medium
    tags: [rl-basics.elements]
    prompt: |-
      Two rules estimate an arm's value. What do they print?

      ```python
      a = b = 0
      for n, r in enumerate([8, 0, 4], 1):
          a += (r - a) / n
          b += (r - b) / 2
      print(a, b)
      ```
    options:
      - wrong: '`3.0 3.0`'
        note: With a step of 1/n, the first reward replaces the initial 0 entirely.
      - wrong: '`3.0 4.0`'
        note: It is the step of 1/n that gives the plain mean.
      - wrong: '`4.0 4.0`'
        note: 'A constant step does not give the plain mean: `b` goes 4, 2, 3.'
      - right: '`4.0 3.0`'
    explanation: >-
      A step of 1/n gives the plain mean, 4, while the constant step gives 4, 2 and then 3. A
      constant step weights recent rewards more and keeps some of the initial value, which suits
      rewards that drift.

  - id: rl-basics-epsilon-from-regret
    kind: number
    difficulty: hard
    tags: [rl-basics.epsilon-greedy, rl-basics.explore-exploit]
    prompt: >-
      A bandit has two arms, with mean rewards 0.8 and 0.3. With a fixed probability ε the agent
      picks one of the two uniformly at random, and otherwise the one that it rates higher. By step
      1,000 it ranks them correctly. Estimate ε to two decimals.

      ![Expected total regret against the step, up to step 2,000](figures/regret.png)
    answer: 0.20
    tolerance: 0.02
    explanation: >-
      Late regret grows by 50 in 1,000 steps, and each step loses ε × ½ × 0.5 on average, so ε =
      0.05/0.25 = 0.2. Half of the random picks land on the better arm and cost nothing. With a
      fixed ε, regret keeps growing linearly.
