topic: ab-testing
name: A/B testing
area: Applied machine learning
aliases:
  - ab testing
  - ab test
  - ab tests
  - a/b test
  - a/b tests
  - split testing
  - experiments
  - experimentation
  - online experiments
  - hypothesis testing
  - p-values
  - statistical power
  - cuped
questions:
  - id: ab-testing-why-randomise
    difficulty: easy
    tags: [ab-testing.design]
    prompt: Why are users assigned to the arms of an A/B test at random?
    options:
      - wrong: So that a real effect is sure to be detected
        note: That depends on power, and is never certain.
      - wrong: So that each arm is sure to have the same mix of users
        note: Chance imbalances remain, and the standard error allows for them.
      - wrong: So that the metric is normally distributed
        note: Assignment does not change the shape of the metric.
      - right: So that the arms differ systematically only in the treatment
    explanation: >-
      Random assignment makes the arm independent of everything about the user, measured or not. A
      difference beyond chance can then be credited to the treatment.

  - id: ab-testing-must-not-worsen
    kind: text
    difficulty: easy
    tags: [ab-testing.design]
    prompt: >-
      A test aims to raise clicks, but the team also watches latency and crash rate, which must not
      get worse. What are such metrics called?
    answer:
      - guardrail metrics
      - guardrails
      - guard rail metrics
      - guard rails
      - guardrail
      - guardrail metric
      - counter metrics
      - countermetrics
      - do-no-harm metrics
      - health metrics
      - safety metrics
      - guard metrics
      - guardrail measures
    explanation: >-
      Guardrail metrics catch harm that the main metric would miss. They are chosen before the test,
      along with the main metric.

  - id: ab-testing-identical-arms
    kind: text
    difficulty: easy
    tags: [ab-testing.validity]
    prompt: >-
      Both arms of an experiment get exactly the same experience, to check the assignment and the
      analysis. What is this test called?
    answer:
      - A/A test
      - AA test
      - A/A
      - AA
      - A/A testing
      - AA testing
      - A-A test
      - A/A experiment
      - AA experiment
      - null test
    explanation: >-
      An A/A test has no true effect, so it should come out significant about as often as α says. A
      higher rate points to faulty assignment or understated variance.

  - id: ab-testing-p-value-meaning
    difficulty: easy
    tags: [ab-testing.significance]
    prompt: An A/B test gives p = 0.03. What has a probability of 3%?
    options:
      - wrong: A failure to get significance when the test is repeated
        note: That depends on the true effect, and is often far higher.
      - right: A result at least this extreme, if there is no true effect
      - wrong: A loss for any one user who gets the treatment
        note: A p-value says nothing about individual users.
      - wrong: The absence of a true effect, given this result
        note: That reverses the condition, and would need a prior.
    explanation: >-
      A p-value is computed on the assumption that the null hypothesis is true. It is not the
      probability that the null is true, and it does not measure the size of the effect.

  - id: ab-testing-power-meaning
    difficulty: easy
    tags: [ab-testing.power]
    prompt: What is the power of an experiment, for a given true effect?
    options:
      - right: The chance of a significant result
      - wrong: The share of traffic in the treatment
        note: The split affects power, but is not what it means.
      - wrong: The effect divided by the baseline
        note: That is the relative lift.
      - wrong: The chance of a false alarm
        note: That is α, and concerns the case of no effect.
    explanation: >-
      Power is the probability of detecting an effect of that size, or 1 minus the type II error
      rate. It rises with the sample size and with the effect.

  - id: ab-testing-smaller-effect
    difficulty: medium
    tags: [ab-testing.power]
    prompt: >-
      A test needs 10000 users per arm to detect a lift of 3%. With the same variance, significance
      level and power, about how many per arm does a lift of 1% need?
    options:
      - right: '90000'
      - wrong: '30000'
        note: The standard error falls with the square root of the sample size.
      - wrong: '17000'
        note: This multiplies by √3, where it should multiply by 3².
      - wrong: '3300'
        note: A smaller effect is harder to detect, and needs more users.
    explanation: >-
      A third of the effect needs a third of the standard error, and so nine times the users. The
      sample size grows with the inverse square of the effect.

  - id: ab-testing-z-statistic
    kind: number
    difficulty: medium
    tags: [ab-testing.significance]
    variables:
      n: [2000, 5000, 8000]
      a: [10, 12, 20]
      d: [1, 2, 3]
    let:
      p: (2*a + d)/200
    prompt: >-
      Each arm of a test has <<n>> users. The control converts <<a>>% of them and the treatment
      <<a + d>>%. What is the z statistic for treatment minus control, with the pooled standard
      error, to two decimals?
    answer: <<d/100/sqrt(2*p*(1 - p)/n):2>>
    tolerance: 0.03
    explanation: >-
      The pooled rate is <<p>>, so the standard error is <<sqrt(2*p*(1 - p)/n):5>> and z =
      <<d/100/sqrt(2*p*(1 - p)/n):2>>. The variance of the difference is p(1 − p)(1/n + 1/n), as
      both arms are noisy.

  - id: ab-testing-inconclusive
    difficulty: medium
    tags: [ab-testing.significance]
    prompt: The 95% confidence interval for a lift is −1% to +7%. Which conclusion is justified?
    options:
      - wrong: 95% of users get a lift within that range
        note: The interval is for the mean effect, not for individuals.
      - right: The data fit both no effect and a sizeable gain
      - wrong: The treatment has been shown to have no effect
        note: Failing to reject zero does not establish it. A gain of 6% fits too.
      - wrong: The lift is significant at the two-sided 5% level
        note: The interval includes zero.
    explanation: >-
      The test is too imprecise to tell a useless change from a valuable one. An interval shows
      this, where "not significant" would hide it.

  - id: ab-testing-peeking
    difficulty: medium
    tags: [ab-testing.significance]
    prompt: >-
      A team checks a fixed-sample test every day, and stops as soon as p < 0.05. If the treatment
      does nothing, how often will they declare a difference?
    options:
      - wrong: Exactly 5% of the time
        note: That holds for one look at a sample size fixed in advance.
      - right: More than 5% of the time
      - wrong: Never, given enough days
        note: With unlimited looks, the threshold is eventually crossed for certain.
      - wrong: Less than 5% of the time
        note: The last look alone gives 5%, and earlier looks add to it.
    explanation: >-
      Each look is another chance for noise to cross the threshold. Sequential tests allow early
      stopping by using stricter boundaries.

  - id: ab-testing-many-metrics
    kind: number
    difficulty: medium
    tags: [ab-testing.significance]
    variables:
      m: [5, 8, 10, 12, 20]
      a: [0.01, 0.05, 0.1]
    prompt: >-
      A treatment has no effect on any of <<m>> independent metrics. Each is tested at the level
      <<a>>. What is the probability that at least one is significant, to two decimals?
    answer: <<1 - (1 - a)^m:2>>
    tolerance: 0.007
    explanation: >-
      All <<m>> stay quiet with probability <<(1 - a)^m:3>>, so the chance of a false alarm is
      <<1 - (1 - a)^m:2>>. Naming one main metric beforehand, or correcting the level, keeps this in
      check.

  - id: ab-testing-false-wins
    difficulty: hard
    tags: [ab-testing.power]
    prompt: >-
      Of a team's ideas, 10% have a real positive effect and the rest have none. Each test is
      one-sided with $\alpha = 0.05$, and has power 0.45 against the real effects. Every idea that
      wins is tested once more, independently and in the same way. Of the ideas that win both times,
      what share have no effect?
    options:
      - wrong: 0.25%
        note: That is the chance that a useless idea wins twice, with the condition reversed.
      - right: 10%
      - wrong: 50%
        note: That is the share after the first test alone.
      - wrong: 25%
        note: This squares the false share after one test, but the two wins concern the same idea.
    explanation: >-
      Useless ideas win twice at a rate of 0.9 × 0.05² = 0.00225, and real ones at 0.1 × 0.45² =
      0.02025. So 10% of double winners are false, down from half after one test. Low power and a
      low base rate make single wins unreliable.

  - id: ab-testing-winners-curse
    difficulty: medium
    tags: [ab-testing.power]
    prompt: >-
      A company runs many low-powered tests, and launches the changes with significant gains. How do
      the launched changes' measured lifts compare with their true ones, on average?
    options:
      - wrong: They are right, as each test was randomised
        note: The estimates are unbiased before selection, but not after it.
      - wrong: They are too low, as low power shrinks an estimate
        note: Low power makes estimates noisy, not small.
      - right: They are too high, as lucky results were selected
      - wrong: They are right, as significance rules out noise
        note: A significant estimate still contains noise.
    explanation: >-
      With low power, an estimate reaches significance mostly when noise has pushed it up. This is
      the winner's curse, and a fresh holdout gives a fairer figure.

  - id: ab-testing-uneven-split
    kind: number
    difficulty: hard
    tags: [ab-testing.power]
    prompt: >-
      The metric has variance $\sigma^2$ per user in both arms, and the effect is estimated by
      $\bar{Y}_T - \bar{Y}_C$. With a 50 : 50 split, the test reaches its target power in 9 days.
      New users arrive at a constant rate, and each is measured once. How many days does it need if
      only 10% of users go to the treatment and the other 90% to the control?
    answer: 25
    explanation: >-
      The variance is proportional to 1/f + 1/(1 − f) for a treated share f, which rises from 4 to
      100/9. The test needs 25/9 times the users, or 25 days. Matching the treated count alone would
      suggest 45, but the larger control helps.

  - id: ab-testing-cuped
    difficulty: hard
    tags: [ab-testing.variance]
    prompt: >-
      An analysis replaces the metric $Y$ by $Y - \theta (X - \mathbb{E}[X])$, where $X$ is the same
      metric for that user before the experiment. In each arm $\mathrm{Var}(Y) = 25$,
      $\mathrm{Var}(X) = 16$ and $\mathrm{Cov}(X, Y) = 12$. With the best $\theta$, what percentage
      of the original sample size gives the same power?
    options:
      - wrong: 40%
        note: This is 1 − ρ, where it should be 1 − ρ².
      - right: 64%
      - wrong: 52%
        note: This subtracts the whole covariance from the variance.
      - wrong: 36%
        note: That is the share of the variance that is removed.
    explanation: >-
      The best θ is 12/16, which leaves a variance of 25 − 12²/16 = 16, or 64% of the original. The
      sample size needed is proportional to the variance. This is CUPED, and it adds no bias because
      the treatment cannot affect X.

  - id: ab-testing-clustered-views
    kind: number
    difficulty: hard
    tags: [ab-testing.variance]
    prompt: >-
      Users are randomised, and each gives exactly 9 page views. The metric for view $j$ of user $i$
      is $Y_{ij} = \mu + u_i + e_{ij}$, with all $u_i$ and $e_{ij}$ independent, $\mathrm{Var}(u_i)
      = 3$ and $\mathrm{Var}(e_{ij}) = 5$. An analyst treats all views as independent, and gets $z =
      3.0$ in a large test. What is the correct $z$?
    answer: 1.5
    tolerance: 0.01
    explanation: >-
      A user's mean has variance 3 + 5/9 = 32/9, but the analyst assumed 8/9. The true standard
      error is twice as large, so z = 1.5. The analysis must respect the unit of randomisation.

  - id: ab-testing-ratio-mismatch
    difficulty: medium
    tags: [ab-testing.validity]
    prompt: >-
      A test meant to split users 50 : 50 logs 50000 in the control and 48000 in the treatment. What
      should you do first?
    options:
      - wrong: Drop 2000 control users at random to even the arms
        note: That evens the counts but leaves any selection bias.
      - wrong: Carry on, as a gap of this size is usual by chance
        note: The gap is more than six standard deviations.
      - right: Look for a fault in assignment or logging
      - wrong: Compare rates instead of totals, which removes the problem
        note: Rates are biased too if the missing users are unusual.
    explanation: >-
      This sample ratio mismatch is far beyond chance, so some users are probably being lost
      selectively. Until the cause is found, the arms cannot be assumed comparable.

  - id: ab-testing-interference
    difficulty: medium
    tags: [ab-testing.validity]
    prompt: >-
      In a ride-hailing test, treated riders get a discount and book more, which leaves fewer
      drivers for control riders in the same city. What does the gap in rides between the arms do?
    options:
      - wrong: It is noisier but right on average
        note: The spillover has a consistent direction.
      - wrong: It understates the gain from a full launch
        note: The control is pushed down, which widens the gap.
      - right: It overstates the gain from a full launch
      - wrong: It is unbiased, since riders were randomised
        note: That also needs one user's treatment not to affect another's outcome.
    explanation: >-
      Part of the treatment's gain is taken from the control, and would vanish if everyone had the
      discount. Randomising whole cities or time slots reduces such interference.

  - id: ab-testing-fading-lift
    difficulty: easy
    tags: [ab-testing.validity]
    prompt: >-
      A redesigned button gets many more clicks from regular users in its first week, but the lift
      fades to nothing within a month. What is this pattern called?
    options:
      - wrong: A network effect
        note: That is users influencing one another.
      - wrong: Simpson's paradox
        note: That is a reversal when groups are pooled.
      - right: A novelty effect
      - wrong: A ceiling effect
        note: That is a metric with no room to rise.
    explanation: >-
      Regular users try something because it is new, and then return to their habits. A test should
      run long enough for the effect to settle.

  - id: ab-testing-after-treatment-filter
    kind: multi
    difficulty: medium
    tags: [ab-testing.design]
    prompt: >-
      A treatment changes the product page. Which of these analyses keep the protection of
      randomisation?
    options:
      - right: Comparing users who had joined over a year before the test
      - wrong: Comparing users who reached the checkout during the test
        note: The new page can change who reaches the checkout.
      - right: Comparing all assigned users
      - wrong: Comparing treated users who used the new feature with all control users
        note: Those who choose to use it are not a random sample.
    explanation: >-
      It is safe to filter on anything settled before assignment. Filtering on behaviour that the
      treatment can affect selects different kinds of user in each arm.

  - id: ab-testing-ramp-up
    kind: number
    difficulty: hard
    tags: [ab-testing.validity]
    prompt: >-
      On day 1, 10% of 10000 users get the treatment, and on day 2, 50% of 10000 new users do. The
      control converts at 10% on day 1 and 4% on day 2. On each day the treatment's rate is exactly
      1 percentage point higher than the control's. If the two days are pooled, what is the
      treatment's rate minus the control's, in percentage points to two decimals?
    answer: -1.86
    tolerance: 0.02
    explanation: >-
      The treatment converts 360 of 6000, or 6.00%, and the control 1100 of 14000, or 7.86%. The gap
      is −1.86 points, because most treated users came on the bad day. When the split changes,
      compare within periods and then combine.

  - id: ab-testing-opt-in-effect
    difficulty: hard
    tags: [ab-testing.design]
    prompt: >-
      Users are randomised to an offer of a new feature ($Z = 1$) or to no offer ($Z = 0$). Let $D =
      1$ if a user turns the feature on, which is impossible without the offer, and let $Y$ be their
      spend. The offer affects $Y$ through $D$ alone, but keen users are both more likely to turn it
      on and more likely to spend. A very large test finds $P(D{=}1 | Z{=}1) = 0.25$, $\mathbb{E}[Y
      | Z{=}0] = 10$, $\mathbb{E}[Y | Z{=}1, D{=}1] = 20$ and $\mathbb{E}[Y | Z{=}1, D{=}0] = 8$.
      What is the mean causal effect of the feature on the spend of the users who turn it on?
    options:
      - right: '4'
      - wrong: '1'
        note: That is the effect of the offer, averaged over all who were offered it.
      - wrong: '10'
        note: This compares keen users with the whole control arm.
      - wrong: '12'
        note: This compares those who chose the feature with those who did not.
    explanation: >-
      The offered arm spends 0.25 × 20 + 0.75 × 8 = 11, which is 1 more than the control. All of
      that gain comes from the quarter who turned the feature on, so their effect is 1/0.25 = 4.
      They would have spent 16 anyway.

  - id: ab-testing-bandit-or-test
    kind: card
    difficulty: medium
    tags: [ab-testing.design]
    prompt: >-
      When is a multi-armed bandit a better choice than a fixed-split A/B test, and what does it
      give up?
    answer: >-
      When the reward comes quickly and the aim is to earn the most during the trial, as with
      short-lived headlines. It gives up precise, simple estimates of each arm's effect.
    explanation: >-
      A bandit shifts traffic to the arms that look best. The others get little data, and adaptive
      sampling biases their plain means.
