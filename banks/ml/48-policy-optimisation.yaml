topic: policy-optimisation
name: Policy gradients and actor–critic
area: Reinforcement learning
aliases:
  - policy gradient
  - policy gradients
  - policy optimization
  - reinforce
  - actor-critic
  - a2c
  - ppo
  - trpo
  - advantage
  - gae
  - deep rl
questions:
  - id: policy-optimisation-what-is-learnt
    difficulty: easy
    tags: [policy-optimisation.reinforce]
    prompt: What does a policy-gradient method adjust directly, unlike Q-learning?
    options:
      - right: The parameters of a distribution over actions
      - wrong: The reward that each state gives
        note: Rewards belong to the environment.
      - wrong: A table of the best return for each state and action
        note: That is what tabular Q-learning adjusts.
      - wrong: A model of the environment's transitions
        note: That is model-based learning.
    explanation: >-
      It parameterises the policy itself, and climbs the gradient of the expected return. Q-learning
      learns values and derives its policy from them.

  - id: policy-optimisation-monte-carlo-name
    kind: text
    difficulty: easy
    tags: [policy-optimisation.reinforce]
    prompt: >-
      Which classic policy-gradient algorithm weights the gradient of each action's log-probability
      by the sampled return, with no critic?
    answer:
      - REINFORCE
      - REINFORCE algorithm
      - Monte Carlo policy gradient
      - vanilla policy gradient
      - VPG
      - Williams' REINFORCE
      - Williams's REINFORCE
      - Monte Carlo REINFORCE
    explanation: >-
      REINFORCE makes actions more probable in proportion to the return that followed them. Its
      estimate is unbiased but noisy.

  - id: policy-optimisation-no-model-needed
    difficulty: medium
    tags: [policy-optimisation.reinforce]
    prompt: >-
      A trajectory's probability is a product of policy terms and transition terms. Why does
      REINFORCE need no knowledge of the transitions?
    options:
      - wrong: They are estimated by the critic from the same episodes
        note: REINFORCE has no critic, and a critic estimates values.
      - wrong: They are assumed to be deterministic
        note: The method works with random transitions too.
      - right: Their logs do not depend on the policy's parameters
      - wrong: They have no effect on the expected return
        note: They affect it greatly, and enter through the sampled episodes.
    explanation: >-
      The log turns the product into a sum, and the transition terms have zero gradient. The
      environment has only to be sampled, not known or differentiated.

  - id: policy-optimisation-softmax-update
    kind: number
    difficulty: medium
    tags: [policy-optimisation.reinforce]
    variables:
      p: [0.2, 0.3, 0.4, 0.6]
      g: 2..8
      r: [0.1, 0.5]
    prompt: >-
      A softmax policy has one logit per action. It takes an action of probability <<p>> and gets a
      return of <<g>>. REINFORCE makes one update, with learning rate <<r>> and no baseline. By how
      much does that action's logit rise, to two decimals?
    answer: <<r*g*(1 - p):2>>
    tolerance: 0.005
    explanation: >-
      The gradient of ln π(a) with respect to its own logit is 1 − π(a), so the rise is <<r>> ×
      <<g>> × <<1 - p>> = <<r*g*(1 - p):2>>. The other logits fall by the same amount in total.

  - id: policy-optimisation-gaussian-policy
    difficulty: medium
    tags: [policy-optimisation.reinforce]
    prompt: >-
      A Gaussian policy has mean μ = 1 and a fixed standard deviation of 2. It samples the action 4,
      whose advantage is −2. What is this sample's estimate of the policy gradient with respect to
      μ?
    options:
      - right: −1.5
      - wrong: −3
        note: This divides by the standard deviation instead of the variance.
      - wrong: '0.75'
        note: That is the gradient of the log-density, before it is weighted.
      - wrong: '1.5'
        note: The advantage is negative, so the mean should move away from the action.
    explanation: >-
      The gradient of the log-density is (a − μ)/σ² = 0.75, and multiplying by −2 gives −1.5. The
      mean moves away from an action that turned out worse than expected.

  - id: policy-optimisation-wrong-way-first
    difficulty: hard
    tags: [policy-optimisation.reinforce]
    prompt: >-
      A bandit has three arms with fixed rewards $r = (10, 9, 0)$. A softmax policy with one logit
      per arm currently has $\pi = (0.1, 0.6, 0.3)$. You take one small step along the exact
      gradient of $J = \sum_a \pi_a r_a$ with respect to the logits. What happens to the best arm's
      logit, and to its log-odds against the arm that pays 9?
    options:
      - wrong: The logit falls, but the log-odds rise
        note: An arm with a positive advantage has a positive gradient.
      - right: The logit rises, but the log-odds fall
      - wrong: The logit and the log-odds both fall
        note: Its reward of 10 is above the mean of 6.4, so its logit rises.
      - wrong: The logit and the log-odds both rise
        note: >-
          The gradient is weighted by probability, and the arm that pays 9 is six times as likely.
    explanation: >-
      Each logit's gradient is π(a)(r(a) − J), with J = 6.4, giving 0.36 for the best arm and 1.56
      for the next. A likely, nearly best action can pull further ahead for a long time. This is one
      reason to keep a policy exploring.

  - id: policy-optimisation-baseline-purpose
    difficulty: easy
    tags: [policy-optimisation.baseline]
    prompt: Why is a baseline subtracted from the return in a policy-gradient estimate?
    options:
      - wrong: To remove the estimate's bias
        note: The Monte Carlo estimate is unbiased with or without it.
      - wrong: To make every weight positive
        note: It typically makes some weights negative.
      - wrong: To discount later rewards
        note: That is the job of γ.
      - right: To reduce the estimate's variance
    explanation: >-
      A good baseline centres the returns, so that actions are judged against what was expected. The
      mean of the gradient is unchanged, and its noise is lower.

  - id: policy-optimisation-valid-baselines
    kind: multi
    difficulty: hard
    tags: [policy-optimisation.baseline]
    prompt: >-
      A policy gradient is estimated by $\sum_t \nabla_\theta \ln \pi_\theta(a_t|s_t)\,(G_t - b_t)$,
      where $G_t$ is the undiscounted return from step $t$ on, and $b_t$ is not differentiated.
      Which choices of $b_t$ keep the estimate unbiased in every episodic task?
    options:
      - wrong: The exact value of the next state, V(sₜ₊₁)
        note: The next state depends on the action taken.
      - right: The sum of the rewards received before step t
      - wrong: The exact action value Q(sₜ, aₜ)
        note: It depends on the action, and makes the expected estimate zero.
      - right: A badly wrong estimate of V(sₜ), fixed before the episode
    explanation: >-
      A baseline is harmless if it is settled before the action is drawn, since the expected
      gradient of the log-probability is zero. Its accuracy affects only the variance. Anything that
      depends on the action or its outcome can add bias.

  - id: policy-optimisation-best-baseline
    kind: number
    difficulty: hard
    tags: [policy-optimisation.baseline]
    variables:
      p: [0.1, 0.2, 0.25, 0.8]
      a: 6..12 step 2
      b: 1..4
    prompt: >-
      In a one-step task, action 1 has probability $p = \sigma(\theta)$ and reward <<a>>, and action
      0 has reward <<b>>. Currently p = <<p>>. The gradient is estimated from one sampled action $a$
      as $(r - b)\, \partial \ln \pi(a) / \partial \theta$. Which constant baseline $b$ minimises
      the variance of this estimate? Give two decimals.
    answer: <<(1 - p)*a + p*b:2>>
    tolerance: 0.01
    explanation: >-
      The estimate is <<1 - p>>(<<a>> − b) or −<<p>>(<<b>> − b), and these are equal at b =
      <<(1 - p)*a + p*b:2>>. The variance is then zero. The mean reward, <<p*a + (1 - p)*b:2>>, is a
      convenient baseline but not the best one.

  - id: policy-optimisation-reward-to-go
    kind: number
    difficulty: medium
    tags: [policy-optimisation.baseline]
    prompt: >-
      An episode has the rewards 2, 0, 4 and 8, one after each of its four actions. With γ = 0.5,
      what is the discounted reward-to-go of the second action, counted from its own step?
    answer: 4
    explanation: >-
      It is 0 + 0.5 × 4 + 0.25 × 8 = 4. The first reward is left out, as an action cannot affect
      what came before it.

  - id: policy-optimisation-q-minus-v
    kind: text
    difficulty: easy
    tags: [policy-optimisation.actor-critic]
    prompt: >-
      What is the name of Q(s, a) − V(s), which says how much better an action is than the policy's
      average?
    answer:
      - advantage
      - advantage function
      - action advantage
      - advantage value
      - advantage of the action
      - advantage estimate
    explanation: >-
      The advantage compares an action with the policy's usual behaviour in that state. Its mean
      under the policy is zero.

  - id: policy-optimisation-critic-role
    difficulty: easy
    tags: [policy-optimisation.actor-critic]
    prompt: In an actor–critic method, what does the critic learn?
    options:
      - wrong: The transition probabilities
        note: Actor–critic methods need no model.
      - wrong: The learning rate
        note: That is a hyperparameter.
      - right: A value function
      - wrong: A second policy
        note: Only the actor chooses actions.
    explanation: >-
      The critic estimates the expected return, and the actor uses that to judge its actions.
      Updates can then be made before an episode ends.

  - id: policy-optimisation-bootstrapping-trade
    difficulty: medium
    tags: [policy-optimisation.actor-critic]
    prompt: >-
      An agent replaces the Monte Carlo advantage with the one-step TD error from an imperfect
      critic. What usually happens to its gradient estimate?
    options:
      - wrong: It stays unbiased, with the same variance
        note: Many random rewards have been replaced by one estimate.
      - wrong: It has less bias but gains variance
        note: The Monte Carlo estimate had no bias to lose.
      - wrong: It loses both bias and variance
        note: The critic's errors now enter the target.
      - right: It has less variance but gains bias
    explanation: >-
      The TD error depends on one random transition instead of a whole episode. In exchange, it
      inherits the critic's error about the next state.

  - id: policy-optimisation-gae
    kind: number
    difficulty: hard
    tags: [policy-optimisation.actor-critic]
    prompt: >-
      An episode visits $s_0, s_1, s_2$ and then ends, with rewards 1, 0 and 4 for the three steps.
      The critic gives $V(s_0) = 2$, $V(s_1) = 3$ and $V(s_2) = 1$. Generalised advantage estimation
      uses $\hat{A}_0 = \sum_t (\gamma\lambda)^t \delta_t$, where $\delta_t$ is the one-step TD
      error. With $\gamma = 1$, what is the smallest value of $\hat{A}_0$ over $\lambda \in [0, 1]$,
      to two decimals?
    answer: 1.67
    tolerance: 0.01
    explanation: >-
      The TD errors are 2, −2 and 3, so the estimate is 2 − 2λ + 3λ², which is least at λ = ⅓, where
      it is 5/3. It runs from the one-step error, 2, at λ = 0 to the Monte Carlo advantage, 3, at λ
      = 1. In between it also blends in the two-step estimate, 0.

  - id: policy-optimisation-continuous-actions
    difficulty: medium
    tags: [policy-optimisation.reinforce]
    prompt: Why do policy gradients suit continuous actions better than plain Q-learning does?
    options:
      - wrong: They are sure to reach the globally best policy
        note: Gradient ascent can end in a local optimum.
      - wrong: They do not need a reward signal
        note: The gradient is weighted by rewards.
      - right: They need no maximisation over actions at each step
      - wrong: They can reuse old experience without any correction
        note: That is a strength of Q-learning, which is off-policy.
    explanation: >-
      A policy can output the parameters of a distribution, and an action is simply drawn from it.
      Q-learning has to find the best action, which is itself an optimisation problem in a
      continuous space.

  - id: policy-optimisation-entropy-bonus
    difficulty: easy
    tags: [policy-optimisation.trust-region]
    prompt: Why is an entropy bonus added to a policy-gradient objective?
    options:
      - right: To keep the policy exploring
      - wrong: To make the critic's targets unbiased
        note: The bonus concerns the spread of the actions.
      - wrong: To make the policy deterministic sooner
        note: A deterministic policy has the least entropy.
      - wrong: To shorten the episodes
        note: It rewards randomness, not speed.
    explanation: >-
      The bonus rewards spreading probability over the actions. It slows a premature collapse onto
      one action before the others have been tried enough.

  - id: policy-optimisation-stale-data
    difficulty: medium
    tags: [policy-optimisation.trust-region]
    prompt: Why can plain REINFORCE not simply train on a replay buffer of old episodes?
    options:
      - right: Its gradient is an expectation under the current policy
      - wrong: Old actions have no log-probability under the new policy
        note: These can be computed. The actions were drawn with the wrong frequencies.
      - wrong: It can use only episodes that ended in success
        note: It learns from any return.
      - wrong: The rewards of old episodes have been discounted to zero
        note: Discounting applies within an episode, not to its age.
    explanation: >-
      Old episodes come from a different distribution, so averaging over them biases the gradient.
      Importance weights can correct this, at the cost of variance.

  - id: policy-optimisation-ppo-purpose
    difficulty: medium
    tags: [policy-optimisation.trust-region]
    prompt: What is the clipping in PPO's objective meant to do?
    options:
      - wrong: Keep the actions within the range that the environment allows
        note: It does not alter the actions.
      - wrong: Cap each reward so that one lucky episode cannot dominate
        note: It clips a probability ratio, not the rewards.
      - wrong: Guarantee that no action's probability changes by more than a set ratio
        note: It sets no hard limit. Ratios can and do leave the range.
      - right: Remove the incentive to move far from the policy that gathered the data
    explanation: >-
      Once a probability has moved far enough in the helpful direction, that sample offers no
      further gain. Several epochs can then be run on one batch with less risk.

  - id: policy-optimisation-ppo-dead-zones
    kind: multi
    difficulty: medium
    tags: [policy-optimisation.trust-region]
    prompt: >-
      For one sample, PPO maximises $\min(\rho A, \mathrm{clip}(\rho, 0.8, 1.2)\, A)$, where $\rho$
      is the ratio of the action's new probability to its old one, and $A$ is the advantage. In
      which cases is the derivative with respect to $\rho$ zero?
    options:
      - wrong: ρ = 1.5 and A = −2
        note: The unclipped term, −3, is below −2.4, so it is the one used.
      - wrong: ρ = 1.1 and A = 2
        note: The ratio is inside the range, so nothing is clipped.
      - right: ρ = 1.5 and A = 2
      - wrong: ρ = 0.5 and A = 2
        note: The unclipped term, 1, is below 1.6, so it is the one used.
      - right: ρ = 0.5 and A = −2
    explanation: >-
      The gradient vanishes only where the ratio has left the range in the direction that the
      advantage favours. A move in the harmful direction keeps its gradient, so it can be undone.

  - id: policy-optimisation-why-kl-not-weights
    difficulty: medium
    tags: [policy-optimisation.trust-region]
    prompt: >-
      Trust-region methods limit an update by the KL divergence between the old and new policies,
      not by the distance between their weights. Why?
    options:
      - right: Equal steps in the weights can change behaviour very unequally
      - wrong: A small KL divergence makes the critic unnecessary
        note: The advantages must still be estimated.
      - wrong: The KL divergence is the cheaper of the two to compute
        note: A distance between weights is cheaper, as it needs no data.
      - wrong: The KL divergence is symmetric, unlike that distance
        note: It is the other way round.
    explanation: >-
      What matters is how much the action probabilities change, and KL measures that whatever the
      parameterisation. A small step in a sensitive weight could wreck the policy and the data that
      it gathers next.

  - id: policy-optimisation-surrogate-objective
    kind: number
    difficulty: hard
    tags: [policy-optimisation.trust-region]
    prompt: >-
      A one-step task has two actions, with rewards $r(a_1) = 4$ and $r(a_2) = 0$. Data is gathered
      by the old policy $\pi_0$, which has $\pi_0(a_1) = 0.25$, and the advantages $A(a) = r(a) -
      \mathbb{E}_{\pi_0}[r]$ are exact. A new policy has $\pi(a_1) = p$, and $\rho(a) =
      \pi(a)/\pi_0(a)$. PPO maximises $L(p) = \mathbb{E}_{a \sim \pi_0}[\min(\rho A,
      \mathrm{clip}(\rho, 0.8, 1.2)\, A)]$, with the expectation taken exactly, and with no entropy
      bonus or KL penalty. What is the smallest $p$ at which $L$ reaches its maximum?
    answer: 0.4
    tolerance: 0.005
    explanation: >-
      The good action's term stops rising at p = 0.3, but the bad action's keeps improving until (1
      − p)/0.75 = 0.8, at p = 0.4. By then the good action's ratio is 1.6. Clipping does not keep
      every ratio inside its range.

  - id: policy-optimisation-stochastic-optimum
    kind: card
    difficulty: medium
    tags: [policy-optimisation.reinforce]
    prompt: >-
      Give a case where the best memoryless policy is random, so that a policy-gradient method can
      represent it and a greedy value-based one cannot.
    answer: >-
      A game such as rock–paper–scissors against an opponent who adapts, or a task where two states
      look the same but need different actions.
    explanation: >-
      In a fully observed finite MDP, some deterministic policy is always optimal. Randomness helps
      with adversaries and hidden state.
