topic: mdp
name: Markov decision processes
area: Reinforcement learning
aliases:
  - mdps
  - markov decision process
  - bellman
  - bellman equation
  - value function
  - discount factor
questions:
  - id: mdp-markov-meaning
    difficulty: easy
    tags: [mdp.markov-property]
    prompt: What does the Markov property say about the next state in a Markov decision process?
    options:
      - right: Given the current state and action, it is independent of the past
      - wrong: Given the current state, it is known with certainty
        note: Transitions can be random, and they depend on the action too.
      - wrong: Given the current state, it is independent of the action taken
        note: Then actions could not steer the process.
      - wrong: It is independent of all earlier states, including the current one
        note: It may depend on the current state. It is the states before that which add nothing.
    explanation: >-
      Once the current state and action are known, earlier history says nothing more about the next
      state. The past can still matter, but all of its effect must be captured in the current state.

  - id: mdp-make-it-markov
    difficulty: medium
    tags: [mdp.markov-property]
    prompt: >-
      A puck slides on a frictionless table, and an agent pushes it with a chosen force at each
      step. Using its position as the state breaks the Markov property. What should be added to
      restore it?
    options:
      - wrong: Its distance to the goal
        note: That follows from the position, so it adds no information.
      - wrong: The previous force applied
        note: One force gives the last change in velocity, but not the velocity itself.
      - right: Its current velocity
      - wrong: The time elapsed
        note: At the same place and time, the puck could be moving in any direction.
    explanation: >-
      Position and velocity, with the force applied, determine where the puck goes next. Position
      alone is not enough, because earlier positions reveal how fast it is moving. A Markov state
      holds everything from the past that affects the future.

  - id: mdp-five-parts
    kind: card
    difficulty: easy
    tags: [mdp.components]
    prompt: Name the five ingredients of a discounted Markov decision process.
    answer: >-
      States S, actions A, transition probabilities P(s′ | s, a), a reward function R and a discount
      factor γ.
    explanation: >-
      Together they define the problem that an agent must solve. Some texts leave out γ or add a
      distribution over starting states.

  - id: mdp-transition-table
    difficulty: medium
    tags: [mdp.components]
    prompt: >-
      An MDP has 4 states and 3 actions, all available in every state, and any state can follow any
      other or itself. How many free parameters do its transition probabilities have?
    options:
      - wrong: '48'
        note: This counts all table entries, but each distribution must sum to 1.
      - wrong: '47'
        note: This applies one constraint to the whole table. There is one per state–action pair.
      - right: '36'
      - wrong: '12'
        note: This counts the distributions, not the parameters within them.
    explanation: >-
      There are 4 × 3 = 12 distributions over next states, each with 3 free parameters, which makes
      36. Each distribution has 4 entries, but they must sum to 1, so the last is fixed by the
      others.

  - id: mdp-why-discount
    kind: multi
    difficulty: easy
    tags: [mdp.discount-purpose]
    prompt: >-
      What does a discount factor γ strictly between 0 and 1 do, in a task with bounded rewards?
    options:
      - wrong: It sets how often the agent tries a random action
        note: That is the exploration rate ε.
      - wrong: It sets how far each update moves an estimate
        note: That is the learning rate α.
      - right: It makes a reward count for more if it comes sooner
      - right: It keeps the return of an endless task finite
    explanation: >-
      Discounting weights a reward k steps later by γᵏ, which favours earlier rewards and keeps
      endless sums finite. It is also equivalent to the task ending with probability 1 − γ at each
      step.

  - id: mdp-patience-threshold
    difficulty: medium
    tags: [mdp.discount-purpose, mdp.discounted-return]
    prompt: >-
      An agent can take a reward of 4 and end the episode, or take a path whose rewards are 0, 0 and
      9 and then end. The return is r₁ + γr₂ + γ²r₃. For which discounts γ in [0, 1] is the longer
      path strictly better?
    options:
      - right: γ > 2/3
      - wrong: γ > 4/9
        note: This discounts the 9 once. As the third reward, it is multiplied by γ².
      - wrong: γ < 2/3
        note: A smaller γ makes the agent less patient, which favours the immediate 4.
      - wrong: γ > ∛(4/9)
        note: This discounts the 9 three times, although the first reward is undiscounted.
    explanation: >-
      Waiting is better when 9γ² > 4, that is, when γ > 2/3. So the discount is part of the problem:
      changing it can change which policy is optimal.

  - id: mdp-three-rewards
    difficulty: medium
    tags: [mdp.discounted-return]
    variables:
      a: 1..5
      b: [-4, -2, 2, 4]
      c: 10..30 step 10
      g: [0.5, 0.8, 0.9]
    let:
      k: a + g*b + g^2*c
    prompt: >-
      An episode gives rewards r₁ = <<a>>, r₂ = <<b>> and r₃ = <<c>>, and then ends. The first
      reward is undiscounted and γ = <<g>>. What is the discounted return from the start, to two
      decimals?
    options:
      - wrong: <<a + b + c:2>>
        note: This is the plain sum of the rewards, with no discount.
      - wrong: <<a + g*(b + c):2>>
        note: This discounts the third reward once. It comes two steps after the first.
      - right: <<k:2>>
      - wrong: <<c + g*b + g^2*a:2>>
        note: This runs backwards in time, discounting the earliest reward most.
    explanation: >-
      The return is <<a>> + <<g>> × <<b:()>> + <<g>>² × <<c>> = <<k:2>>. Each further step of delay
      multiplies a reward by another factor of γ.

  - id: mdp-shift-rewards
    difficulty: medium
    tags: [mdp.discounted-return, mdp.state-value]
    prompt: >-
      In an MDP with no terminal states and γ = 0.9, you add 2 to every reward. The first reward of
      a return is undiscounted. What happens to the optimal state values and the optimal policies?
    options:
      - wrong: Values rise by 2, and the policies stay the same
        note: The bonus is collected at every step, not only once.
      - right: Values rise by 20, and the policies stay the same
      - wrong: Values rise by 18, and the policies stay the same
        note: This misses the bonus on the first reward, which is not discounted.
      - wrong: Values rise unevenly, and the policies can change
        note: That can happen if episodes end. Here every policy collects the same bonuses.
    explanation: >-
      Every return gains 2/(1 − 0.9) = 20, whatever the agent does, so the ranking of policies is
      unchanged. This relies on the task being endless. If episodes could end, a bonus per step
      would favour longer ones.

  - id: mdp-value-meaning
    difficulty: easy
    tags: [mdp.state-value]
    prompt: What does the state-value function of a policy π give for a state s?
    options:
      - wrong: The expected next reward in s when following π
        note: That looks one step ahead. A value includes all later rewards.
      - wrong: The highest return that any run from s can get
        note: A value averages over outcomes under π, rather than taking the luckiest.
      - right: The expected return from s onwards when following π
      - wrong: The highest next reward that any action in s can get
        note: A value adds up all the later rewards, and averages over what π does.
    explanation: >-
      The value of s is the expected discounted return from starting in s and following π. It looks
      at all future rewards, so a state that pays nothing now can still be valuable.

  - id: mdp-value-from-q
    kind: number
    difficulty: medium
    tags: [mdp.action-value, mdp.state-value]
    variables:
      p: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
      a: 2..12
      b: 2..12
    let:
      v: p*a + (1 - p)*b
    where:
      - abs(a - b) >= 3
    prompt: >-
      In one state, a policy takes action A with probability <<p>> and otherwise action B. Under
      this policy, Q(s, A) = <<a>> and Q(s, B) = <<b>>. What is the advantage of A, Q(s, A) − V(s),
      to one decimal?
    answer: <<a - v:1>>
    tolerance: 0.05
    explanation: >-
      V(s) is the policy-weighted mean of the Q-values, <<v>>, so the advantage is <<a>> − <<v>> =
      <<a - v:1>>. The mean is <<p>> × <<a>> + <<1 - p>> × <<b>>. No discount appears, as V and Q
      start from the same moment.

  - id: mdp-why-q
    kind: card
    difficulty: medium
    tags: [mdp.action-value]
    prompt: >-
      Why can an agent act optimally from Q* without a model of the environment, but not in general
      from V* alone?
    answer: >-
      Q* scores each action, so the agent simply picks the highest. V* scores states, so the agent
      would need the transitions and rewards to tell where each action leads.
    explanation: >-
      Q* has the one-step look-ahead built in. The two are linked by V*(s) = max over a of Q*(s, a).

  - id: mdp-two-state-loop
    kind: number
    difficulty: medium
    tags: [mdp.bellman-expectation]
    variables:
      a: 1..5
      b: 2..8
      g: [0.5, 0.6, 0.8]
    let:
      k: (a + g*b) / (1 - g^2 / 2)
    prompt: >-
      Under a fixed policy, state A pays <<a>> and moves to B. State B pays <<b>>, then moves to A
      or ends the episode, each with probability ½. The discount is <<g>>, and the first reward is
      undiscounted. What is V(A), to two decimals?
    answer: <<k:2>>
    tolerance: 0.03
    explanation: >-
      Solving V(A) = <<a>> + <<g>>V(B) with V(B) = <<b>> + <<g / 2>>V(A) gives V(A) = <<k:2>>.
      Substituting the second Bellman equation into the first gives V(A) = <<a + g*b>> +
      <<g^2 / 2>>V(A), so divide <<a + g*b>> by <<1 - g^2 / 2>>.

  - id: mdp-linear-system
    difficulty: medium
    tags: [mdp.bellman-expectation, mdp.bellman-optimality]
    prompt: >-
      In a finite discounted MDP with known dynamics, why can the values of a fixed policy be found
      with one linear solve, while the optimal values in general cannot?
    options:
      - right: The optimality equations take a maximum over actions
      - wrong: The optimality equations have more unknowns than equations
        note: Both systems have one equation and one unknown per state.
      - wrong: The optimality equations have many different solutions
        note: With γ < 1 the optimal values are unique, even if optimal policies are not.
      - wrong: The optimality equations involve random transitions
        note: Both do, and averaging over transitions is a linear operation.
    explanation: >-
      For a fixed policy the Bellman equation is V = r + γPV, which is linear in V. The optimality
      equation takes a maximum over actions, which is not linear. Value iteration and policy
      iteration solve it by repeated improvement.

  - id: mdp-one-backup
    difficulty: medium
    tags: [mdp.bellman-optimality]
    variables:
      r: 4..9
      h: [15, 20, 30]
      low: [0, 2, 5]
      p: [0.2, 0.4, 0.6]
      g: [0.5, 0.8, 0.9]
    let:
      z: g * (p*h + (1 - p)*low)
    where:
      - z / g > r + 0.1
      - g*h > r
      - abs(z - r) > 0.1
      - abs(g*h - z / g) > 0.1
    prompt: >-
      In state s, action Safe pays <<r>> and ends the episode. Action Risky pays 0 and leads to a
      state of optimal value <<h>> with probability <<p>>, and otherwise to one of optimal value
      <<low>>. With γ = <<g>>, what is V*(s), to two decimals?
    options:
      - wrong: <<g*h:2>>
        note: This takes the best next state, but the agent cannot choose how chance falls.
      - wrong: <<(r + z) / 2:2>>
        note: This averages the actions, as if the agent tossed a coin between them.
      - right: <<max(r, z):2>>
      - wrong: <<z / g:2>>
        note: This leaves the values of the next states undiscounted.
    explanation: >-
      V*(s) is the larger of the two action values, max(<<r>>, <<z:2>>) = <<max(r, z):2>>. Risky is
      worth <<g>> × (<<p>> × <<h>> + <<1 - p>> × <<low>>). The agent maximises over what it controls
      and averages over what it does not.

  - id: mdp-optimal-facts
    kind: multi
    difficulty: hard
    tags: [mdp.bellman-optimality, mdp.action-value]
    prompt: Which statements hold in every finite MDP with γ < 1?
    options:
      - right: All optimal policies have the same state values
      - wrong: There is exactly one optimal policy
        note: If two actions tie for the highest Q*, either may be chosen.
      - wrong: Q*(s, a) ≥ V*(s) for every action a
        note: 'It is the reverse: V*(s) is the largest of the Q*(s, a).'
      - right: Some deterministic policy is optimal
      - right: One policy can be optimal from all starting states
    explanation: >-
      The Bellman optimality equation has one solution, V*, and any policy that is greedy for it is
      optimal in all states. Picking one best action per state gives a deterministic optimal policy.
      Ties allow several optimal policies with the same values.

  - id: mdp-name-the-algorithm
    kind: text
    difficulty: easy
    tags: [mdp.bellman-optimality]
    prompt: >-
      Which dynamic-programming algorithm repeatedly applies the Bellman optimality update to every
      state, and reads off a policy once the estimates settle?
    answer:
      - value iteration
      - value iteration algorithm
      - VI
      - Q-value iteration
      - value function iteration
      - value iteration method
      - Q-iteration
      - Bellman value iteration
    explanation: >-
      Value iteration turns the Bellman optimality equation into an update rule. With γ < 1, each
      sweep multiplies the largest error by at most γ, so it converges from any start.

  - id: mdp-policy-iteration
    kind: card
    difficulty: easy
    tags: [mdp.policy-iteration, mdp.bellman-expectation]
    prompt: Which two steps does policy iteration alternate, and when does it stop?
    answer: >-
      Evaluation solves the Bellman expectation equations for the current policy. Improvement makes
      the policy greedy for those values. It stops when improvement changes nothing.
    explanation: >-
      Each change gives a policy at least as good in every state. A finite MDP has finitely many
      deterministic policies, so with consistent tie-breaking the process ends at an optimal one.

  - id: mdp-switching-discount
    kind: number
    difficulty: medium
    tags: [mdp.bellman-optimality, mdp.discounted-return]
    prompt: >-
      In state $s$, Quit pays 6 and ends the episode. Play pays 2, and then returns to $s$ with
      probability 0.8 and otherwise ends the episode. The return is $\sum_{t \ge 0} \gamma^t
      r_{t+1}$. Above what $\gamma$ is it strictly better to play for ever than to quit at once?
      Give three decimals.
    answer: '0.833'
    tolerance: 0.001
    explanation: >-
      Always playing is worth V = 2 + 0.8γV, so V = 2/(1 − 0.8γ). That exceeds 6 when 0.8γ > 2/3, or
      γ > 5/6. The chance of ending acts as a second discount.

  - id: mdp-stopping-bound
    kind: number
    difficulty: hard
    tags: [mdp.bellman-optimality]
    prompt: >-
      Value iteration computes $V_{k+1} = T V_k$, where $T$ is the Bellman optimality operator of a
      finite MDP with $\gamma = 0.8$. You find that $\max_s |V_{k+1}(s) - V_k(s)| = 0.5$. What is
      the tightest bound on $\max_s |V_{k+1}(s) - V^*(s)|$ that holds for every such MDP? Give one
      decimal.
    answer: '2.0'
    tolerance: 0.05
    explanation: >-
      T is a γ-contraction, so the later changes are at most 0.4, 0.32 and so on, which add up to
      0.5 × 0.8/0.2 = 2. A single state that loops to itself meets this bound exactly. A small last
      step does not mean a small error when γ is near 1.

  - id: mdp-reward-changes
    kind: multi
    difficulty: hard
    tags: [mdp.components, mdp.bellman-optimality]
    prompt: >-
      A finite MDP has $\gamma = 0.9$ and a terminal state, after which nothing more is paid. Let
      $\Phi$ be any function of the state that is 0 at the terminal state. Which replacements for
      the reward $r$ of each step from $s$ to $s'$ are sure to keep the set of optimal policies?
    options:
      - right: $3r$
      - right: $r + 0.9 \Phi(s') - \Phi(s)$
      - wrong: $r + 1$
        note: A bonus for each step favours policies that put off the end of the episode.
      - wrong: $r + \Phi(s')$
        note: The agent can collect this bonus again and again by revisiting a state.
      - wrong: $r^3$
        note: This keeps the order of single rewards, but not of their sums or expectations.
    explanation: >-
      A positive factor scales every return alike. The potential terms telescope to −Φ at the
      starting state, which no action can affect. A constant bonus is harmless in an endless task,
      but not when the policy affects the length of the episode.

  - id: mdp-one-step-deviation
    kind: number
    difficulty: medium
    tags: [mdp.action-value, mdp.state-value, mdp.bellman-expectation]
    prompt: >-
      An endless task has one state and $\gamma = 0.75$. Action $a$ pays 4 and action $b$ pays 0.
      The policy $\pi$ takes $a$ with probability 1/4. The first reward of a return is undiscounted.
      What is $Q^*(s, b) - Q^\pi(s, a)$?
    answer: '5'
    tolerance: 0.01
    explanation: >-
      The policy earns 1 a step, so its value is 4, while the optimal value is 16. Taking b and then
      acting optimally is worth 0.75 × 16 = 12. Taking a and then following π is worth 4 + 0.75 × 4
      = 7.

  - id: mdp-greedy-loss-bound
    difficulty: hard
    tags: [mdp.action-value]
    prompt: >-
      A finite MDP has discount $\gamma = 0.8$. An estimate $\hat{Q}$ satisfies $|\hat{Q}(s, a) -
      Q^*(s, a)| \le 0.5$ for every state and action. The policy $\pi$ is greedy with respect to
      $\hat{Q}$, with ties broken in the worst way, and is followed for ever. The first reward of a
      return is undiscounted. Over all such MDPs and estimates, what is the largest possible value
      of the loss $V^*(s) - V^\pi(s)$?
    options:
      - wrong: '1'
        note: That is the loss from one choice, but the mistake can recur at every step.
      - right: '5'
      - wrong: '4'
        note: >-
          That discounts the first mistake too, as when acting greedily on an estimate of V*.
      - wrong: '2.5'
        note: One action can be overrated while the other is underrated, doubling the gap.
    explanation: >-
      The chosen action is within 2 × 0.5 of the best in Q*. Losing 1 at every step totals 1/(1 −
      0.8) = 5. One state with two looping actions that pay 1 and 0 attains this: their Q* values 5
      and 4 can both be estimated as 4.5.

  - id: mdp-value-iteration-switch
    kind: number
    difficulty: hard
    tags: [mdp.bellman-optimality]
    prompt: >-
      In state $s$, action Cash pays 7 and ends the episode. Action Wait pays 0 and moves to state
      $u$, which pays 1 at every step and is never left. The discount is $\gamma = 0.9$, and the
      first reward is undiscounted. Synchronous value iteration starts from $V_0 = 0$, and computes
      $V_{k+1}(x) = \max_a [r(x, a) + \gamma V_k(x')]$ for all states at once. What is the smallest
      $k$ for which $V_k(s) > 7$? Give a whole number.
    answer: 16
    explanation: >-
      After k sweeps, u has value 10(1 − 0.9ᵏ), so Wait is worth 9(1 − 0.9ᵏ⁻¹) in sweep k. That
      exceeds 7 when 0.9ᵏ⁻¹ < 2/9. As 0.9¹⁴ ≈ 0.229 and 0.9¹⁵ ≈ 0.206, this first holds at k = 16.

  - id: mdp-sum-of-rewards
    kind: multi
    difficulty: hard
    tags: [mdp.state-value]
    prompt: >-
      Two finite MDPs share their states, actions, transitions and discount $\gamma < 1$, and have
      reward functions $r_1$ and $r_2$. A third has the same dynamics and the reward $r_1 + r_2$.
      Write $V_1^*$, $V_2^*$ and $V_3^*$ for their optimal values. A policy is called optimal for an
      MDP if it attains the optimal value in every state, and inequalities are meant state by state.
      Which statements hold for all such MDPs?
    options:
      - wrong: Acting greedily on Q₁* + Q₂* is optimal for the third
        note: The sum assumes that later actions can serve both rewards at once.
      - right: A policy that is optimal for both of the first two is optimal for the third
      - right: V₃* ≤ V₁* + V₂*
      - wrong: V₃* ≥ max(V₁*, V₂*)
        note: Rewards can be negative, as when r₂ = −r₁.
      - wrong: Some optimal policy for the third is optimal for one of the first two
        note: A compromise that pays (2, 2) beats actions that pay (3, 0) and (0, 3).
    explanation: >-
      For a fixed policy, value is linear in the reward. The maximum of a sum is at most the sum of
      the maxima. Equality holds when one policy attains both maxima, and that policy is then
      optimal for the sum.

  - id: mdp-returns-backwards
    kind: number
    difficulty: easy
    tags: [mdp.discounted-return]
    prompt: |-
      What return does this loop compute?

      ```python
      g = 0
      for r in reversed([2, 4, 8]):
          g = r + 0.5 * g
      print(g)
      ```
    answer: 6
    explanation: >-
      Working backwards gives 8, then 4 + 4 = 8, then 2 + 4 = 6. That equals 2 + 0.5 × 4 + 0.25 × 8,
      the discounted return from the first step.

  - id: mdp-solve-for-the-values
    difficulty: medium
    tags: [mdp.bellman-expectation, mdp.state-value]
    prompt: |-
      `P` holds a policy's transition probabilities and `r` its rewards. Which values are printed?

      ```python
      P = np.array([[0, 1],
                    [0, 1]])
      r = np.array([1, 3])
      A = np.eye(2) - 0.5 * P
      print(np.linalg.solve(A, r))
      ```
    options:
      - wrong: '`[2.5 4.5]`'
        note: That counts only the first two rewards from each state.
      - wrong: '`[1. 3.]`'
        note: Those are the immediate rewards, with no future at all.
      - right: '`[4. 6.]`'
      - wrong: '`[2. 6.]`'
        note: That would hold if the first state led back to itself.
    explanation: >-
      This solves v = r + 0.5Pv: the second state loops for ever and is worth 3/(1 − 0.5) = 6. The
      first pays 1 and then moves to the second, so it is worth 1 + 0.5 × 6 = 4.

  - id: mdp-value-in-the-maze
    kind: number
    difficulty: medium
    tags: [mdp.bellman-optimality, mdp.state-value]
    prompt: >-
      An agent moves one cell up, down, left or right, with no randomness, and dark cells are walls.
      Entering a numbered cell pays that reward and ends the episode. Other moves pay 0. With γ =
      0.9 and the first move's reward undiscounted, what is V* at Start? Give two decimals.

      ![A grid of three rows and four columns with a start, two walls and two
      exits](figures/gridworld.png)
    answer: 6.56
    tolerance: 0.01
    explanation: >-
      The +10 exit takes five moves and is worth 0.9⁴ × 10 = 6.56, which beats 0.9 × 6 = 5.4 for the
      nearer exit. With γ = 0.8 the choice would reverse, at 4.10 against 4.8.
