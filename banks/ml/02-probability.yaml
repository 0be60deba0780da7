topic: probability
name: Probability
area: Mathematics for ML
aliases:
  - prob
  - bayes
  - bayes theorem
  - bayes rule
  - conditional probability
  - base rate
  - mcmc
questions:
  - id: probability-name-the-posterior
    difficulty: easy
    tags: [probability.posterior]
    prompt: >-
      You apply Bayes' theorem to a hypothesis H after observing data D. Which quantity is the
      posterior?
    options:
      - wrong: P(D | H)
        note: "This is the likelihood: how probable the data would be if the hypothesis held."
      - wrong: P(H)
        note: "This is the prior: the belief in the hypothesis before the data are seen."
      - right: P(H | D)
      - wrong: P(H and D)
        note: This is the joint probability. It must be divided by P(D) to give the posterior.
    explanation: >-
      The posterior is P(H | D), the probability of the hypothesis once the data are known. Bayes'
      theorem gives it as likelihood times prior, divided by the evidence: P(D | H)·P(H)/P(D).

  - id: probability-either-alarm
    difficulty: medium
    tags: [probability.addition-rule]
    prompt: >-
      On any night, one alarm rings with probability 0.3 and another, independently, with
      probability 0.6. What is the probability that at least one rings tonight?
    options:
      - right: "0.72"
      - wrong: '0.28'
        note: This is the chance that neither alarm rings.
      - wrong: "0.18"
        note: This is the probability that both ring.
      - wrong: "0.54"
        note: This is the probability that exactly one rings. It leaves out the nights when both do.
    explanation: >-
      Add the two probabilities and subtract the overlap: 0.3 + 0.6 − 0.18 = 0.72. Independence
      makes the overlap 0.3 × 0.6. As a check, neither rings with probability 0.7 × 0.4 = 0.28.

  - id: probability-flagged-weld
    difficulty: medium
    tags: [probability.base-rate, probability.bayes-theorem]
    prompt: >-
      In a factory, 4% of welds are faulty. A scanner flags 90% of faulty welds and 15% of sound
      ones. What is the probability that a flagged weld is faulty?
    options:
      - wrong: "90%"
        note: This is the probability of a flag given a fault, the reverse of what was asked.
      - wrong: "85%"
        note: This is the share of sound welds that pass. It ignores how rare faults are.
      - wrong: "25%"
        note: >-
          This is the odds, true flags divided by false flags. A probability divides by all flags.
      - right: "20%"
    explanation: >-
      Out of 1,000 welds, 36 faulty and 144 sound ones are flagged, so 36/180 = 20% of flags are
      real faults. The counts are 90% of 40 and 15% of 960. Sound welds are so common that their
      false alarms outnumber the true ones.

  - id: probability-third-toss
    difficulty: hard
    tags: [probability.bayes-theorem, probability.posterior]
    prompt: >-
      A bag holds three fair coins and one coin with heads on both sides. You draw one at random,
      toss it twice and get two heads. What is the probability that a third toss of the same coin is
      heads?
    options:
      - wrong: "5/8"
        note: >-
          This is the chance of heads before any toss. It ignores what the two heads reveal about
          the coin.
      - wrong: "4/7"
        note: This is the probability that the coin is two-headed. A fair coin can also land heads.
      - right: "11/14"
      - wrong: "7/10"
        note: This updates on one head. The second head is further evidence for the two-headed coin.
    explanation: >-
      After two heads the coin is two-headed with probability 4/7, so heads comes next with
      probability 4/7 + (3/7)(1/2) = 11/14. Prior times likelihood is 1/4 × 1 = 4/16 for the
      two-headed coin and 3/4 × 1/4 = 3/16 for a fair one. Normalising gives 4/7 and 3/7.

  - id: probability-valid-distribution
    difficulty: easy
    tags: [probability.bounds]
    prompt: >-
      A model gives probabilities to three classes, exactly one of which is the true one. Which
      output is a valid distribution?
    options:
      - right: (0.7, 0.3, 0.0)
      - wrong: (0.6, 0.5, −0.1)
        note: These sum to 1, but a probability cannot be negative.
      - wrong: (0.5, 0.4, 0.3)
        note: Each lies between 0 and 1, but they sum to 1.2.
      - wrong: (0.3, 0.3, 0.3)
        note: These sum to 0.9, yet one of the three classes is certain to be the true one.
    explanation: >-
      Each probability must lie from 0 to 1, and exclusive outcomes that cover every case must sum
      to 1. Both ends of the scale are allowed, so a class may have probability 0.

  - id: probability-what-can-exceed-one
    kind: multi
    difficulty: medium
    tags: [probability.bounds]
    prompt: Which of these quantities can be greater than 1?
    options:
      - right: A probability density f(x)
      - right: The odds P(A)/P(not A)
      - right: The sum P(A) + P(B)
      - wrong: A cumulative distribution function F(x)
        note: F(x) is P(X ≤ x), the probability of an event.
      - wrong: The ratio P(A and B)/P(B)
        note: This is P(A | B). The event "A and B" is part of B, so it is no more probable.
    explanation: >-
      The limit of 1 binds probabilities of events, not densities, odds or sums over overlapping
      events. A uniform density on [0, 0.5] has height 2. If P(A) = P(B) = 0.8, the odds of A are 4
      and the sum is 1.6.

  - id: probability-two-dice
    difficulty: easy
    tags: [probability.equally-likely]
    prompt: Two fair six-sided dice are rolled. What is the probability that they total 9?
    options:
      - right: 1/9
      - wrong: 1/11
        note: There are 11 possible totals, but they are not equally likely.
      - wrong: 1/18
        note: This counts 3 with 6 and 4 with 5 once each. Each can fall in two orders.
      - wrong: 1/6
        note: That is the chance of a total of 7, which six of the 36 outcomes give.
    explanation: >-
      Four of the 36 equally likely ordered pairs total 9, and 4/36 = 1/9. They are (3, 6), (4, 5),
      (5, 4) and (6, 3).

  - id: probability-one-mislabelled
    kind: number
    difficulty: medium
    tags: [probability.equally-likely]
    variables:
      n: 8..12
      bad: 2..4
    let:
      ways: bad * comb(n - bad, 2)
    prompt: >-
      Of <<n>> images, <<bad>> are mislabelled. You inspect 3 different images, chosen at random.
      What is the probability that exactly one of them is mislabelled, to three decimals?
    answer: <<ways / comb(n, 3):3>>
    tolerance: 0.002
    explanation: >-
      Of the <<comb(n, 3)>> equally likely sets of three, <<ways>> hold exactly one mislabelled
      image, which gives <<ways / comb(n, 3):3>>. There are <<bad>> choices for that image and
      C(<<n - bad>>, 2) = <<comb(n - bad, 2)>> for the other two. The binomial formula does not
      apply, as images are not replaced.

  - id: probability-neither-fault
    difficulty: medium
    tags: [probability.addition-rule]
    variables:
      a: 20..45 step 5
      b: 20..45 step 5
      both: [5, 10, 15]
    where: [both * 100 != a * b, a + b != 3 * both]
    prompt: >-
      In a table, <<a>>% of rows lack an age, <<b>>% lack an income and <<both>>% lack both. What is
      the probability that a random row has both values present?
    options:
      - right: <<100 - a - b + both>>%
      - wrong: <<100 - a - b>>%
        note: This removes the rows that lack both values twice.
      - wrong: <<100 - both>>%
        note: This is the share with at least one of the two values present.
      - wrong: <<100 - a - b + 2 * both>>%
        note: This removes the rows that lack exactly one value, but keeps those that lack both.
    explanation: >-
      A row lacks something with probability <<a>>% + <<b>>% − <<both>>% = <<a + b - both>>%, which
      leaves <<100 - a - b + both>>%. The overlap is subtracted because it is counted in both of the
      first two figures.

  - id: probability-overlap-limits
    difficulty: hard
    tags: [probability.bounds, probability.addition-rule]
    prompt: >-
      P(A) = 0.7 and P(B) = 0.5, and nothing else is known. What is the full range of values that
      P(A | B) can take?
    options:
      - right: From 0.4 to 1
      - wrong: From 0.2 to 0.5
        note: That is the range of P(A and B). It must still be divided by P(B).
      - wrong: From 0 to 1
        note: The events cannot be disjoint, since their probabilities sum to 1.2.
      - wrong: From 0.7 to 1
        note: Independence gives 0.7, but B may also make A less likely.
    explanation: >-
      P(A and B) lies from 0.2 to 0.5, and dividing by P(B) = 0.5 gives 0.4 to 1. The union, 1.2 −
      P(A and B), cannot exceed 1, which sets the lower end. The upper end is reached when B lies
      inside A.

  - id: probability-disjoint-or-independent
    kind: card
    difficulty: easy
    tags: [probability.addition-rule, probability.independence]
    prompt: >-
      Events A and B each have positive probability. What is P(A or B) if they are mutually
      exclusive, and can they then be independent?
    answer: >-
      P(A or B) = P(A) + P(B), as there is no overlap to subtract. They cannot be independent,
      because P(A and B) is 0 while P(A)·P(B) is positive.
    explanation: Learning that one of two exclusive events happened rules the other out.

  - id: probability-belief-before-data
    kind: text
    difficulty: easy
    tags: [probability.bayes-theorem]
    prompt: >-
      In Bayes' theorem, P(θ | D) = P(D | θ)·P(θ)/P(D), with parameter θ and data D. What is the
      factor P(D | θ) called, when read as a function of θ?
    answer: [likelihood, likelihood function, data likelihood, likelihood of theta, likelihood of θ, likelihood of the data, likelihood term, likelihood of the parameter]
    explanation: >-
      The likelihood says how well each value of θ explains the data that were seen. It is not a
      distribution over θ, so it need not sum or integrate to 1 over θ.

  - id: probability-which-supplier
    difficulty: medium
    tags: [probability.bayes-theorem, probability.posterior]
    variables:
      share: [20, 30, 40, 60, 70, 80]
      fa: 4..9
      fb: 1..3
    let:
      ja: share * fa
      jb: (100 - share) * fb
    where: [fa / (fa + fb) != share / 100]
    prompt: >-
      Plant A makes <<share>>% of a firm's chips and plant B the rest. A's defect rate is <<fa>>% and
      B's is <<fb>>%. A random chip proves defective. What is the probability that A made it?
    options:
      - right: <<ja / (ja + jb):3>>
      - wrong: <<fa / (fa + fb):3>>
        note: This compares the defect rates as if the plants made equal numbers of chips.
      - wrong: <<ja / 10000:3>>
        note: This is P(A and defective). It must be divided by P(defective).
      - wrong: <<share / 100:3>>
        note: This is the prior. It ignores the evidence that the chip is defective.
    explanation: >-
      Per 10,000 chips, A makes <<ja>> defective ones and B makes <<jb>>, so A's share is
      <<ja>>/<<ja + jb>> = <<ja / (ja + jb):3>>. Each count is a prior times a likelihood, and their
      sum is the evidence.

  - id: probability-two-positive-tests
    kind: number
    difficulty: medium
    tags: [probability.base-rate, probability.bayes-theorem]
    variables:
      n: [200, 250, 400, 500, 1000]
      sens: [80, 90]
      spec: [90, 95, 96]
    let:
      ratio: sens / (100 - spec)
      post: ratio^2 / (ratio^2 + n - 1)
    prompt: >-
      One person in <<n>> has a condition. A test has <<sens>>% sensitivity and <<spec>>%
      specificity, and repeats are independent given the person's true state. A random person tests
      positive twice in two tests. What is the probability that they have the condition, to two
      decimals?
    answer: <<post:2>>
    tolerance: 0.01
    explanation: >-
      Each positive multiplies the odds by <<sens>>/<<100 - spec>> = <<ratio>>, so two give a
      probability of <<post:2>>. The odds are 1/<<n - 1>> before testing and
      <<ratio^2>>/<<n - 1>> after it. The probability is then <<ratio^2>>/(<<ratio^2>> + <<n - 1>>).

  - id: probability-improve-the-screen
    difficulty: medium
    tags: [probability.base-rate]
    prompt: >-
      A screen for a condition with 0.1% prevalence has 80% sensitivity and 97% specificity. Which
      single change most raises the probability that a positive result is a true case?
    options:
      - right: Raise specificity to 99%
      - wrong: Raise sensitivity to 100%
        note: This multiplies the odds by 1.25. The false alarms, which dominate, all remain.
      - wrong: Screen a group with 0.2% prevalence
        note: This about doubles the odds, which is less than tripling them.
      - wrong: Screen ten times as many people
        note: True and false positives grow together, so their ratio stays the same.
    explanation: >-
      Cutting the false-positive rate from 3% to 1% triples the odds that a positive is real. Those
      odds are the prior odds times sensitivity/(1 − specificity). The probability rises from 2.6%
      to 7.4%, against 5.1% for the doubled prevalence and 3.2% for perfect sensitivity.

  - id: probability-what-mcmc-gives
    difficulty: easy
    tags: [probability.mcmc]
    prompt: What does a run of Markov chain Monte Carlo (MCMC) produce?
    options:
      - right: Correlated draws that approximate a target distribution
      - wrong: Independent draws that follow a target distribution exactly
        note: Each state is generated from the last one, so nearby draws are dependent.
      - wrong: A sequence that converges to a distribution's mode
        note: That is optimisation. The chain keeps moving, and visits less probable states too.
      - wrong: A closed-form approximation to a target density
        note: That is what variational inference gives. MCMC returns samples, not a formula.
    explanation: >-
      MCMC samples by running a Markov chain whose stationary distribution is the target. In the
      long run it visits each region in proportion to its probability, so averages over the draws
      estimate expectations.

  - id: probability-hastings-acceptance
    difficulty: medium
    tags: [probability.mcmc]
    variables:
      here: [8, 10, 12, 16, 20]
      there: 2..6
      fwd: [0.4, 0.5, 0.8]
      back: [0.1, 0.2, 0.3, 0.6]
    let:
      accept: there * back / (here * fwd)
      flipped: min(1, there * fwd / (here * back))
    where: [accept < 1]
    prompt: >-
      A Metropolis–Hastings chain is at state x and proposes y. The unnormalised target is <<here>>
      at x and <<there>> at y. The proposal picks y from x with probability <<fwd>>, and x from y
      with probability <<back>>. What is the probability of accepting this proposal?
    options:
      - right: <<accept:3>>
      - wrong: <<there / here:3>>
        note: The bare ratio of targets suits a symmetric proposal, and this one is not.
      - wrong: <<flipped:3>>
        note: This inverts the proposal ratio. The reverse move belongs in the numerator.
      - wrong: <<accept * fwd:3>>
        note: This is the chance of proposing y and then accepting it. Here y is already proposed.
    explanation: >-
      The acceptance probability is min(1, (<<there>> × <<back>>)/(<<here>> × <<fwd>>)) =
      <<accept:3>>. The target ratio, new over old, is multiplied by the proposal ratio, reverse over
      forward. This balances the flow between x and y, and the normalising constant cancels.

  - id: probability-discarded-draws
    kind: text
    difficulty: easy
    tags: [probability.mcmc]
    prompt: >-
      The early draws of an MCMC run still depend on the starting point, so they are thrown away.
      What is this initial period called?
    answer: [burn-in, burnin, burn-in period, burn-in phase, burn-in time, warm-up, warmup, warm-up period, warm-up phase, burn-in stage, equilibration, equilibration period, equilibration phase, thermalisation, thermalization]
    explanation: >-
      The discarded start is the burn-in, also called the warm-up. It gives the chain time to
      approach its stationary distribution, which reduces the bias from a poor starting point.

  - id: probability-poisson-facts
    kind: multi
    difficulty: medium
    tags: [probability.distributions]
    prompt: >-
      Requests reach a server as a Poisson process at 3 per second. Which statements are true?
    options:
      - right: The count in 2 seconds has variance 6
      - right: The mean gap between requests is 1/3 second
      - wrong: The count in 1 second has standard deviation 3
        note: The variance is 3, so the standard deviation is √3.
      - wrong: A silent second shortens the expected further wait
        note: The gaps are exponential and so memoryless. The expected wait is unchanged.
      - wrong: Half of the gaps are longer than the mean gap
        note: The gaps are right-skewed. A share 1/e, about 37%, exceed their mean.
    explanation: >-
      The count in t seconds is Poisson with mean and variance 3t, and the gaps are exponential with
      mean 1/3. So P(gap > t) = exp(−3t), however long the wait has already been.

  - id: probability-map-and-mle
    kind: card
    difficulty: easy
    tags: [probability.posterior]
    prompt: >-
      How does the maximum a posteriori (MAP) estimate differ from the maximum likelihood estimate,
      and which prior makes them coincide for any data?
    answer: >-
      Maximum likelihood maximises P(D | θ), while MAP maximises the posterior, which is
      proportional to P(D | θ)·P(θ). They coincide when the prior is flat over all values of θ.
    explanation: The evidence P(D) does not depend on θ, so it has no effect on either maximum.

  - id: probability-beta-update
    difficulty: medium
    tags: [probability.posterior]
    prompt: >-
      A coin's chance of heads θ has a Beta(2, 2) prior, with density proportional to θ(1 − θ). You
      see 5 heads and 1 tail. What is the posterior mean of θ?
    options:
      - right: "0.70"
      - wrong: "0.75"
        note: This is the posterior mode, 6/8. The posterior is skewed, so its mean is lower.
      - wrong: "0.83"
        note: This is the observed share of heads, 5/6, which ignores the prior.
      - wrong: "0.67"
        note: This weights the prior mean and the data equally. Their weights are 4 and 6.
    explanation: >-
      The posterior is Beta(2 + 5, 2 + 1), whose mean is 7/(7 + 3) = 0.70. Multiplying the prior by
      the likelihood θ⁵(1 − θ) gives θ⁶(1 − θ)². The prior pulls the observed 5/6 towards 1/2.

  - id: probability-stopped-on-a-pattern
    difficulty: hard
    tags: [probability.independence]
    prompt: >-
      A coin lands heads with probability 2/3, independently on each toss. It is tossed until either
      HHT or THH first appears as three consecutive results. What is the probability that HHT
      appears first?
    options:
      - right: '4/9'
      - wrong: '2/3'
        note: 'A first head is not enough: HT already hands the race to THH.'
      - wrong: '5/9'
        note: That is the chance that THH comes first.
      - wrong: '1/2'
        note: The patterns are equally likely at a given place, but they overlap differently.
    explanation: >-
      Once a tail has appeared, the first HH after it completes THH before HHT can finish. So HHT
      wins exactly when the first two tosses are heads, after which a tail comes sooner or later.
      That has probability 4/9.

  - id: probability-dropping-rejections
    difficulty: hard
    tags: [probability.mcmc]
    prompt: >-
      A Metropolis sampler targets $\pi = (0.6, 0.3, 0.1)$ on the states $\{1, 2, 3\}$. From state
      $i$ it proposes each of the other two states with probability $\frac{1}{2}$, and accepts a
      proposal $j$ with probability $\min(1, \pi_j/\pi_i)$. By mistake, the program records a state
      only when a proposal is accepted, and records nothing after a rejection. In the long run, what
      share of the recorded states are state 1?
    options:
      - wrong: '0.60'
        note: That needs the current state to be recorded again after each rejection.
      - wrong: '0.33'
        note: That is the chain in which every proposal is accepted.
      - wrong: '0.75'
        note: Dropping the repeats takes weight from the likeliest state; it does not add any.
      - right: '0.40'
    explanation: >-
      Each state is recorded as often as it is left, which is πᵢ times its acceptance rate. The
      rates are 1/3, 2/3 and 1, giving 0.2, 0.2 and 0.1. State 1 has the share 0.2/0.5.

  - id: probability-pairwise-independent-triple
    difficulty: hard
    tags: [probability.bounds]
    prompt: >-
      Three classifiers err on a random example in the events $A$, $B$ and $C$, where $P(A) = P(B) =
      P(C) = 0.25$. The events are pairwise independent, so that $P(A \cap B) = P(A \cap C) = P(B
      \cap C) = 1/16$, but they need not be mutually independent. A majority vote errs when at least
      two of the three events occur. Over all joint distributions that meet these conditions, what
      is the largest possible error rate of the vote?
    options:
      - right: '3/16'
      - wrong: '5/32'
        note: That assumes mutual independence.
      - wrong: '1/8'
        note: That takes the triple overlap as 1/32, but it can be smaller.
      - wrong: '1/16'
        note: That is the smallest possible rate.
    explanation: >-
      With t = P(A ∩ B ∩ C), the vote errs with probability 3/16 − 2t. The value t = 0 is feasible:
      each event then occurs alone with probability 1/8, and none with 7/16. So the maximum is 3/16.

  - id: probability-uniform-endpoint
    difficulty: hard
    tags: [probability.posterior]
    prompt: >-
      Given $\theta$, observations are independent and uniform on $[0, \theta]$. The prior density
      is $p(\theta) = 1/\theta^2$ for $\theta \ge 1$, and 0 otherwise. You observe $x_1 = 0.5$ and
      $x_2 = 2$. A third observation $x_3$ will be drawn with the same unknown $\theta$. Under the
      posterior predictive distribution $p(x_3 \mid x_1, x_2) = \int p(x_3 \mid \theta)\,p(\theta
      \mid x_1, x_2)\,d\theta$, what is the probability that $x_3 > 4$, to three decimals?
    options:
      - wrong: '0.125'
        note: That is the chance that θ exceeds 4, which does not ensure that x₃ does.
      - wrong: '0.083'
        note: That includes the likelihood of one observation, not two.
      - wrong: '0.250'
        note: That is the chance of exceeding the current maximum, 2.
      - right: '0.031'
    explanation: >-
      The posterior is proportional to θ⁻⁴ on θ ≥ 2, so its density is 24/θ⁴. Given θ > 4, the
      chance is 1 − 4/θ. Integrating from 4 gives 1/8 − 3/32 = 1/32.

  - id: probability-condition-a-joint-table
    kind: number
    difficulty: medium
    tags: [probability.posterior]
    prompt: |-
      `J[a, b]` holds P(A = a, B = b). What number is printed?

      ```python
      J = np.array([[0.1, 0.3],
                    [0.4, 0.2]])
      C = J / J.sum(axis=0)
      print(C[0, 1].round(2))
      ```
    answer: 0.6
    explanation: >-
      Summing over axis 0 gives the column totals P(B = b), so the entry is P(A = 0 given B = 1) =
      0.3/0.5 = 0.6. Each column of `C` sums to 1. Dividing by the row's total would give 0.75, the
      reverse conditional.

  - id: probability-dice-with-a-mask
    kind: number
    difficulty: medium
    tags: [probability.equally-likely, probability.posterior]
    prompt: |-
      This enumerates two dice. What number does it print?

      ```python
      a, b = np.indices((6, 6)) + 1
      seen = np.maximum(a, b) >= 5
      hit = a + b >= 10
      print(hit[seen].mean())
      ```
    answer: 0.3
    explanation: >-
      The mask keeps the 36 − 16 = 20 rolls with a 5 or a 6, and 6 of them total 10 or more: 6/20 =
      0.3. Every such total needs a 5 or a 6, so none is lost. The mean of a masked Boolean array is
      a conditional probability.

  - id: probability-area-under-steps
    kind: number
    difficulty: medium
    tags: [probability.posterior]
    prompt: >-
      X has this density. What is P(X > 2.5 | X > 2)? Give two decimals.

      ![A probability density made of four flat steps between 0 and 4](figures/step-density.png)
    answer: 0.70
    tolerance: 0.01
    explanation: >-
      Probabilities are areas: P(X > 2.5) = 0.5 × 0.3 + 0.2 = 0.35 and P(X > 2) = 0.3 + 0.2 = 0.5.
      The first event lies inside the second, so the conditional probability is 0.35/0.5 = 0.7.
