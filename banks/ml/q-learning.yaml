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
      - wrong: It updates each estimate from other current estimates
        note: That is bootstrapping, which on-policy temporal-difference methods do too.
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
        note: This is the target. The estimate moves just a quarter of the way towards it.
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
