topic: q-learning
name: Q-learning
area: Reinforcement learning
aliases:
  - qlearning
  - q learning
  - q
  - sarsa
  - td
  - td learning
  - temporal difference
  - off-policy
questions:
  - id: q-learning-why-off-policy
    difficulty: easy
    tags: [q-learning.off-policy]
    prompt: What makes Q-learning an off-policy method?
    options:
      - right: It learns the greedy policy's values while acting by another
      - wrong: It learns without a model of the transition probabilities
        note: That makes it model-free. SARSA is also model-free, yet it is on-policy.
      - wrong: It updates its values without waiting for an episode to end
        note: That makes it a temporal-difference method, as the on-policy SARSA is too.
      - wrong: It waits for an episode to end before it updates values
        note: >-
          Q-learning updates after each step. Waiting for the end is typical of Monte Carlo methods.
    explanation: >-
      Q-learning learns about the greedy policy even when a different, exploring policy chooses the
      actions. Its target uses the highest Q-value in the next state, whichever action the agent
      then takes.

  - id: q-learning-one-update
    difficulty: medium
    tags: [q-learning.update, q-learning.td-error]
    prompt: >-
      In tabular Q-learning, Q(s, a) = 4. Taking action a in state s gives reward 1 and leads to a
      non-terminal state whose two actions have Q-values 2 and 10. With learning rate 0.25 and
      discount 0.8, what is the new Q(s, a)?
    options:
      - right: "5.25"
      - wrong: "9.00"
        note: This is the target. The estimate moves only a quarter of the way towards it.
      - wrong: "6.25"
        note: >-
          This adds a quarter of the target, rather than a quarter of the target minus the old
          value.
      - wrong: "5.75"
        note: This leaves the next state's value undiscounted.
    explanation: >-
      The target is 1 + 0.8 × 10 = 9, so the new value is 4 + 0.25 × (9 − 4) = 5.25. Q-learning
      takes the largest Q-value in the next state. The gap of 5 between target and old estimate is
      the temporal-difference error.

  - id: q-learning-step-sizes
    difficulty: medium
    tags: [q-learning.convergence]
    prompt: >-
      Tabular Q-learning runs on a finite, discounted MDP with bounded random rewards, and tries
      every state–action pair infinitely often. Which step size α for a pair's nth update meets the
      standard (Robbins–Monro) conditions for convergence?
    options:
      - wrong: α = 1/n²
        note: These steps have a finite sum, so learning can stall before it corrects a bad start.
      - wrong: α = 1/√n
        note: Their squares are 1/n, whose sum is infinite, so the second condition fails.
      - wrong: "α = 0.1"
        note: >-
          A constant step has an infinite sum of squares, and the estimates keep fluctuating with
          the noise.
      - right: α = 1/n
    explanation: >-
      The step sizes must have an infinite sum while their squares have a finite sum, and 1/n does
      both. The first condition lets the estimate travel any distance from its start. The second
      makes the noise die away.

  - id: q-learning-versus-sarsa
    difficulty: hard
    tags: [q-learning.sarsa, q-learning.off-policy]
    prompt: >-
      An endless task has one state and two actions: Work pays 4 at once and Rest pays 0. The
      discount is 0.5. An agent picks each action with probability ½ for ever. With suitably
      decaying step sizes, what does Q(Work) converge to under Q-learning and under SARSA?
    options:
      - wrong: Q-learning 8, SARSA 8
        note: >-
          SARSA reaches the optimal values if the policy becomes greedy, but this one stays random.
      - right: Q-learning 8, SARSA 6
      - wrong: Q-learning 6, SARSA 6
        note: >-
          Q-learning's target takes the best next action, so random behaviour does not lower its
          limit.
      - wrong: Q-learning 6, SARSA 8
        note: >-
          This swaps them: SARSA evaluates the policy being followed, and Q-learning the greedy one.
    explanation: >-
      Q-learning finds the optimal value, 8, while SARSA finds the value under the random policy, 6.
      Working for ever is worth 4/(1 − 0.5) = 8. Random play earns 2 per step on average and is
      worth 2/(1 − 0.5) = 4, so working once and then playing at random is worth 4 + 0.5 × 4 = 6.

  - id: q-learning-state-the-update
    kind: card
    difficulty: easy
    tags: [q-learning.update]
    prompt: >-
      Write the tabular Q-learning update for a step from state s, by action a, with reward r, to a
      non-terminal state s′.
    answer: >-
      Q(s, a) ← Q(s, a) + α[r + γ·max Q(s′, a′) − Q(s, a)], where the maximum is over the actions a′
      in s′.
    explanation: >-
      The estimate moves a fraction α of the way towards a target: the reward plus the discounted
      best value of the next state. If s′ is terminal, the target is simply r.

  - id: q-learning-three-episodes
    kind: number
    difficulty: medium
    tags: [q-learning.update]
    variables:
      r: [10, 20, 40]
      al: [0.2, 0.5]
      g: [0.5, 0.8, 0.9]
    let:
      b1: al*r
      b2: b1 + al*(r - b1)
      a2: al*g*b1
      a3: a2 + al*(g*b2 - a2)
    prompt: >-
      Every episode runs A → B → end, with one action per state. Leaving A pays 0 and leaving B pays
      <<r>>. Tabular Q-learning starts from zeros and updates after each step, with α = <<al>> and γ
      = <<g>>. What is the Q-value at A after three episodes, to two decimals?
    answer: <<a3:2>>
    tolerance: 0.02
    explanation: >-
      The value at A is 0, then <<a2>>, then <<a3:2>>, because reward travels back one step per
      episode. A is updated before B, so it sees B at 0, then <<b1>>, then <<b2>>. The last update
      is <<a2>> + <<al>> × (<<g>> × <<b2>> − <<a2>>).

  - id: q-learning-name-the-gap
    kind: text
    difficulty: easy
    tags: [q-learning.td-error]
    prompt: In Q-learning, what is the quantity r + γ·max Q(s′, a′) − Q(s, a) called?
    answer:
      - temporal-difference error
      - TD error
      - temporal difference
      - TD
      - TD residual
      - temporal-difference residual
      - Bellman error
      - Bellman residual
      - sampled Bellman error
      - reward prediction error
      - temporal difference (TD) error
      - TD delta
      - TD error δ
      - one-step TD error
      - prediction error
      - temporal-difference error (TD error)
      - temporal differences error
      - TD(0) error
    explanation: >-
      The gap between the one-step target and the current estimate is the temporal-difference (TD)
      error. A positive error means that things went better than predicted, so the estimate is
      raised.

  - id: q-learning-error-at-optimum
    difficulty: medium
    tags: [q-learning.td-error, q-learning.convergence]
    prompt: >-
      An action ends the episode and pays 10 with probability 0.2, and otherwise 0. Its Q-value is
      already exactly right. Which TD errors (target minus estimate) does Q-learning see for it?
    options:
      - wrong: 0 on every try, whatever the reward
        note: That would need a deterministic outcome. Here only the average error is zero.
      - right: +8 on 20% of tries and −2 on the rest
      - wrong: +10 on 20% of tries and 0 on the rest
        note: These are the targets. The estimate of 2 must be subtracted.
      - wrong: 0 on 20% of tries and −10 on the rest
        note: >-
          This takes Q to be the best reward. The maximum in Q-learning is over actions, not
          outcomes.
    explanation: >-
      The true value is 2, so the errors are +8 and −2, with mean 0.2 × 8 − 0.8 × 2 = 0. At the
      solution it is the expected TD error that vanishes. Single errors persist, which is why the
      step size must decay for the estimate to settle.

  - id: q-learning-sarsa-step
    difficulty: medium
    tags: [q-learning.sarsa]
    variables:
      old: 2..6
      r: 1..4
      hi: 7..10
      lo: 1..5
      al: [0.1, 0.2, 0.5]
      g: [0.5, 0.8, 0.9]
    let:
      y: r + g*lo
      k: old + al*(y - old)
    where:
      - abs(y - old) > 0.1
      - abs(g*(hi - lo) - old) > 0.1
      - abs(old + al*y - y) > 0.02
      - abs(old + al*(r + g*hi - old) - y) > 0.02
    prompt: >-
      An agent with Q(s, a) = <<old>> takes action a and gets reward <<r>>. In the next state, Left
      has Q-value <<hi>> and Right has <<lo>>, and the agent explores by choosing Right. With α =
      <<al>> and γ = <<g>>, what does SARSA make Q(s, a), to two decimals?
    options:
      - right: <<k:2>>
      - wrong: <<old + al*(r + g*hi - old):2>>
        note: This uses the best next action, as Q-learning would.
      - wrong: <<old + al*y:2>>
        note: This adds a share of the target without subtracting the old estimate.
      - wrong: <<y:2>>
        note: This is the target. The estimate moves only part of the way to it.
    explanation: >-
      SARSA uses the action actually chosen, so its target is <<r>> + <<g>> × <<lo>> = <<y>>. The
      new value is <<old>> + <<al>> × (<<y>> − <<old:()>>) = <<k:2>>.

  - id: q-learning-cliff-edge
    difficulty: medium
    tags: [q-learning.sarsa, q-learning.off-policy]
    prompt: >-
      In a grid world, the shortest route runs along a cliff, and a fall is very costly. SARSA and
      Q-learning both train with ε-greedy actions at a fixed ε = 0.1. SARSA learns a route farther
      from the edge. Why?
    options:
      - wrong: Its target uses the worst action in the next state
        note: It uses the action that was chosen, which is usually the greedy one.
      - wrong: It explores less often than Q-learning does
        note: Both choose at random with the same probability.
      - right: Its values include the cost of its own exploratory moves
      - wrong: Its model of the grid predicts where the falls will happen
        note: SARSA is model-free. It learns action values and no transitions.
    explanation: >-
      SARSA values the policy that it really follows, random slips included, so cells by the edge
      look dangerous. Q-learning values greedy play, which does not fall. If ε decays suitably to
      zero, SARSA also finds the shortest route.

  - id: q-learning-learn-from-logs
    kind: multi
    difficulty: medium
    tags: [q-learning.off-policy]
    prompt: >-
      A finite MDP is unchanged over time, and each data source below covers every state–action pair
      many times. From which can tabular Q-learning estimate the optimal action values, with no
      importance weights?
    options:
      - right: Transitions from a uniformly random policy
      - right: A replay buffer from the agent's earlier policies
      - wrong: Visited states and actions, with the rewards left out
        note: >-
          The target needs the reward. Without it there is nothing to say which actions are good.
      - right: Single transitions from a simulator, in shuffled order
      - right: Transitions logged by a clumsy human player
    explanation: >-
      Q-learning can use transitions from any behaviour that covers the state–action pairs. Given s
      and a, the reward and next state come from the environment, whoever chose the action. The
      maximum in the target supplies the greedy policy.

  - id: q-learning-convergence-needs
    kind: multi
    difficulty: easy
    tags: [q-learning.convergence]
    prompt: >-
      Which of these does the standard convergence theorem for tabular Q-learning require, in a
      finite discounted MDP?
    options:
      - wrong: The behaviour policy becomes greedy in the limit
        note: SARSA needs that to reach the optimal values. Q-learning does not.
      - wrong: The transitions are deterministic
        note: Decaying step sizes average out random transitions.
      - wrong: The table starts with all values at zero
        note: Any finite starting values will do.
      - right: Every state–action pair is tried infinitely often
    explanation: >-
      Q-learning needs every state–action pair to be updated infinitely often, with suitably
      decaying step sizes and noise of bounded variance. It asks nothing more of the behaviour
      policy, and the initial values are forgotten.

  - id: q-learning-maximisation-bias
    difficulty: medium
    tags: [q-learning.maximisation-bias]
    prompt: >-
      A state has two actions whose true values are both 0. Their Q estimates are independent, and
      each is +1 or −1 with equal probability. What is the expected value of the maximum that
      Q-learning puts in its target?
    options:
      - right: '0.50'
      - wrong: '0.00'
        note: Each estimate is unbiased, but their maximum is not.
      - wrong: '0.75'
        note: This is the probability that the maximum is +1. The other case contributes −0.25.
      - wrong: '1.00'
        note: A quarter of the time both estimates are −1.
    explanation: >-
      The maximum is +1 unless both estimates are −1, so its mean is 0.75 − 0.25 = 0.5. Maximising
      over noisy estimates thus overestimates. Double Q-learning counters this by choosing the
      action with one table and valuing it with another.

  - id: q-learning-dqn-stabilisers
    kind: card
    difficulty: easy
    tags: [q-learning.dqn]
    prompt: >-
      Which two devices does DQN use to stabilise Q-learning with a neural network, and what does
      each do?
    answer: >-
      Experience replay samples stored transitions at random, which breaks up their correlation. A
      target network, a delayed copy of the weights, keeps the targets steady between refreshes.
    explanation: >-
      The tabular convergence guarantee does not carry over to networks. Function approximation,
      bootstrapping and off-policy data together can make the values diverge.

  - id: q-learning-td-versus-monte-carlo
    difficulty: easy
    tags: [q-learning.td-learning]
    prompt: >-
      What sets one-step temporal-difference learning apart from Monte Carlo learning of values?
    options:
      - wrong: Its targets use the full return of each episode
        note: That describes Monte Carlo learning.
      - wrong: Its targets use known transition probabilities
        note: That describes dynamic programming. Both of these methods learn from samples.
      - wrong: Its targets never discount the future rewards
        note: Both methods can use any discount factor.
      - right: Its targets use its own current value estimates
    explanation: >-
      TD learning bootstraps: its target is one reward plus the current estimate of what follows. So
      it can update at every step, whereas Monte Carlo waits for the episode's full return. Its
      targets usually vary less, but are biased.

  - id: q-learning-double-estimator
    difficulty: hard
    tags: [q-learning.update, q-learning.td-error]
    prompt: >-
      In state $s'$, action 1 has true value 0 and action 2 has true value 1. Tables $Q_A$ and $Q_B$
      estimate both, and each of the four estimates is off by $+2$ or $-2$, with equal probability
      and independently. Q-learning's target uses $\max_a Q_A(s', a)$. Double Q-learning's uses
      $Q_B(s', a^*)$, where $a^*$ maximises $Q_A$. What are their expected values, in that order?
    options:
      - right: 1.75 and 0.75
      - wrong: 1.00 and 0.50
        note: The first table picks the better action three times in four, not at random.
      - wrong: 1.75 and 1.00
        note: >-
          The second table is unbiased for the chosen action, but that is the worse action a quarter
          of the time.
      - wrong: 1.00 and 1.00
        note: The maximum of noisy estimates is biased upwards, although each estimate is unbiased.
    explanation: >-
      The four equally likely maxima are 3, 3, 2 and −1, with mean 1.75. The worse action is chosen
      in one case of the four, so the independent table averages 0.75. The double estimator removes
      the upward bias, and can underestimate.

  - id: q-learning-sarsa-fixed-point
    kind: number
    difficulty: hard
    tags: [q-learning.sarsa, q-learning.off-policy]
    prompt: >-
      From state $S$, Safe pays 3 and ends the episode. Edge pays 0 and leads to state $E$, where
      Finish pays 10 and Fall pays −40, and both end the episode. Let $\gamma = 1$. An
      $\varepsilon$-greedy agent explores with a fixed probability $\varepsilon$, picking uniformly
      between both actions. Above what $\varepsilon$ do SARSA's converged values prefer Safe at $S$?
      Give two decimals.
    answer: '0.28'
    tolerance: 0.005
    explanation: >-
      At E the agent falls with probability ε/2, so SARSA values Edge at 10 − 50 × ε/2. That is
      below 3 when ε > 0.28. Q-learning values Edge at 10 whatever ε is.

  - id: q-learning-batch-td-against-monte-carlo
    difficulty: hard
    tags: [q-learning.td-error, q-learning.convergence]
    prompt: >-
      With $\gamma = 1$ and one action per state, an agent has seen four episodes. In one, it left
      $A$ with reward 2, then left $B$ with reward 0, and stopped. In the other three it started at
      $B$, left with reward 8, and stopped. The episodes are replayed with ever smaller steps until
      the values settle. What is $V(A)$ under one-step TD updates, and what under Monte Carlo
      updates?
    options:
      - wrong: TD 2, Monte Carlo 2
        note: TD bootstraps from V(B), which draws on all four episodes.
      - wrong: TD 6, Monte Carlo 6
        note: That is V(B), under either method.
      - wrong: TD 2, Monte Carlo 6
        note: Monte Carlo uses the one return that was seen from A, and TD adds V(B) to the reward.
      - right: TD 8, Monte Carlo 2
    explanation: >-
      Both methods give V(B) = 24/4 = 6, and TD then sets V(A) = 2 + 6. Monte Carlo averages the
      returns seen from A, of which there is one. Batch TD gives the values of the Markov model that
      best fits the data.

  - id: q-learning-diverging-weight
    kind: number
    difficulty: medium
    tags: [q-learning.convergence, q-learning.off-policy]
    prompt: >-
      Two states share one weight: $V(s_1) = w$ and $V(s_2) = 2w$. Off-policy training repeats a
      single transition, from $s_1$ to $s_2$ with reward 0. Each time it applies $w \leftarrow w +
      \alpha \delta \, \partial V(s_1) / \partial w$, where $\delta = \gamma V(s_2) - V(s_1)$ and
      $\alpha = 0.1$. Starting from $w = 1$, above what $\gamma$ does $w$ grow without bound? Give
      two decimals.
    answer: '0.50'
    tolerance: 0.005
    explanation: >-
      Each update multiplies w by 1 + α(2γ − 1), which exceeds 1 when γ > ½. A smaller step slows
      the growth but does not stop it. Bootstrapping, shared weights and off-policy data can
      together diverge, even though w = 0 is exact.

  - id: q-learning-replay-order
    difficulty: hard
    tags: [q-learning.update]
    prompt: >-
      Every episode runs $s_1 \to s_2 \to s_3 \to s_4 \to$ end, with one action per state. The last
      step pays 64 and the others pay 0. Tabular Q-learning starts from zeros, with $\alpha = 0.5$
      and $\gamma = 1$. One agent replays the four steps first to last, four times over. Another
      replays them last to first, once. What are their Q-values at $s_1$, in that order?
    options:
      - right: 4 and 4
      - wrong: 0 and 32
        note: The 32 is the value at s₄ after one update. It is halved at each earlier state.
      - wrong: 16 and 32
        note: Four halvings lie between the reward and s₁, for either agent.
      - wrong: 0 and 4
        note: Each forward pass carries the reward back one state, so the fourth reaches s₁.
    explanation: >-
      In forward order the reward moves back one state for each pass, and first reaches s₁ in the
      fourth, as 64 × 0.5⁴. In reverse order one pass does the same. The order of replay changes how
      fast rewards spread.

  - id: q-learning-targets-for-a-batch
    difficulty: medium
    tags: [q-learning.update, q-learning.td-error]
    prompt: |-
      Each row of `q` holds the action values of one next state. Which targets are printed?

      ```python
      q = np.array([[2, 6],
                    [8, 4]])
      r = np.array([1, 1])
      done = np.array([0, 1])
      best = q.max(axis=1)
      print(r + 0.5 * (1 - done) * best)
      ```
    options:
      - right: '`[4. 1.]`'
      - wrong: '`[4. 5.]`'
        note: The second transition ends its episode, so it has no future value.
      - wrong: '`[5. 4.]`'
        note: That takes maxima down the columns and ignores `done`.
      - wrong: '`[5. 1.]`'
        note: That takes the maximum down a column, across states instead of actions.
    explanation: >-
      The first target is 1 + 0.5 × 6 = 4, and the second is the reward alone, because its episode
      has ended. Without the mask, value would flow in from beyond the end of the episode.

  - id: q-learning-update-from-the-table
    kind: number
    difficulty: medium
    tags: [q-learning.update, q-learning.off-policy]
    prompt: >-
      The table holds the current Q-values. In state X the agent moves right, receives a reward of 2
      and reaches state Y, where it explores by choosing "stay". With α = 0.5 and γ = 0.5, what
      value does Q-learning now store for moving right in X?

      ![A grid of action values for states X, Y and Z and actions left, stay and
      right](figures/action-values.png)
    answer: 4
    explanation: >-
      The target uses the best value in the next state, 2 + 0.5 × 8 = 6, and the old value of 2
      moves halfway there, to 4. The exploratory action plays no part. SARSA would use its value of
      3 and store 2.75.
