topic: ml-systems
name: Drift and system design
area: Applied machine learning
aliases:
  - mlops
  - system design
  - ml system design
  - drift
  - data drift
  - concept drift
  - distribution shift
  - covariate shift
  - monitoring
  - deployment
  - production
  - feature store
questions:
  - id: ml-systems-inputs-move
    kind: text
    difficulty: easy
    tags: [ml-systems.shift]
    prompt: >-
      The distribution of the inputs P(x) changes after deployment, while P(y|x) stays the same.
      What is this kind of shift called?
    answer:
      - covariate shift
      - covariate drift
      - covariate
      - data drift
      - feature drift
      - input drift
      - feature shift
      - input shift
      - virtual drift
      - virtual concept drift
      - covariate data shift
      - input distribution shift
    explanation: >-
      Under covariate shift the right answer for each input is unchanged, but different inputs are
      common. A model can still suffer where it had little training data.

  - id: ml-systems-concept-drift
    difficulty: easy
    tags: [ml-systems.shift]
    prompt: Which of these is concept drift, a change in P(y|x)?
    options:
      - wrong: The model is moved to a server that responds more slowly
        note: That affects latency, not the data.
      - wrong: More of the users are young, and each age behaves as it did before
        note: That changes P(x) alone.
      - right: Transactions of a kind that used to be safe are now often fraud
      - wrong: Traffic doubles, with the same mix of users and outcomes
        note: The volume changes, but no distribution does.
    explanation: >-
      Concept drift means that the same input now calls for a different prediction. Adapting to it
      takes fresh labels.

  - id: ml-systems-prevalence-changes
    kind: multi
    difficulty: medium
    tags: [ml-systems.shift]
    prompt: >-
      A disease becomes rarer, while the distribution of symptoms among the sick and among the
      healthy stays the same. A fixed classifier, useful but with errors of both kinds, is in use.
      Which of its metrics stay the same?
    options:
      - right: False-positive rate
      - wrong: The share of cases that it flags
        note: That mixes the two classes' rates in their new proportions.
      - right: Recall
      - wrong: Precision
        note: There are fewer true positives for each false one, so it falls.
      - right: ROC AUC
    explanation: >-
      Metrics computed within each true class do not depend on how common the classes are. Those
      that mix the classes do. This kind of change is called label shift.

  - id: ml-systems-estimate-new-prior
    kind: number
    difficulty: hard
    tags: [ml-systems.shift]
    variables:
      t: [0.8, 0.9]
      f: [0.1, 0.2]
      m: 0.25..0.55 step 0.05
    let:
      p: (m - f)/(t - f)
    where:
      - m > f + 0.1
    prompt: >-
      On validation data with 5% positives, a fixed classifier has a true-positive rate of <<t>> and
      a false-positive rate of <<f>>. In production $P(y)$ has changed but $P(x|y)$ has not, and no
      labels are available. The classifier now flags a share <<m>> of all cases. What is its
      precision in production, to two decimals?
    answer: <<t*p/m:2>>
    tolerance: 0.01
    explanation: >-
      The flagged share is <<t>>π + <<f>>(1 − π) = <<m>>, so the new prevalence is π = <<p:3>>. The
      precision is then <<t>>π/<<m>> = <<t*p/m:2>>. Under label shift the two rates carry over, so
      no new labels are needed.

  - id: ml-systems-reweighted-error
    kind: number
    difficulty: medium
    tags: [ml-systems.shift]
    variables:
      s: [10, 20, 25]
      t: [50, 60, 80]
      a: [2, 4, 5]
      b: [15, 20, 30]
    prompt: >-
      Phones make up <<s>>% of the validation data but <<t>>% of production traffic, and the rest is
      desktops. Within each device the data is unchanged. The error rate is <<b>>% on phones and
      <<a>>% on desktops. What error rate should you expect in production, as a percentage to one
      decimal?
    answer: <<(t*b + (100 - t)*a)/100:1>>%
    tolerance: 0.1
    explanation: >-
      Weighting each device's error by its share of production gives <<(t*b + (100 - t)*a)/100:1>>%.
      The validation figure, <<(s*b + (100 - s)*a)/100:1>>%, is too hopeful because it holds too few
      of the hard cases.

  - id: ml-systems-density-ratio
    difficulty: hard
    tags: [ml-systems.shift]
    prompt: >-
      To correct for covariate shift, you train a classifier to tell 2000 production inputs from
      8000 training inputs, with no class weights. It is calibrated, and gives one training example
      the probability 0.6 of being from production. What is its importance weight, the production
      density over the training density?
    options:
      - right: '6'
      - wrong: '2.4'
        note: This multiplies the probability by 4, instead of the odds.
      - wrong: '0.375'
        note: This applies the ratio of the sample sizes the wrong way round.
      - wrong: '1.5'
        note: >-
          These are the classifier's odds, which still include the 1 : 4 ratio of the sample sizes.
    explanation: >-
      By Bayes' rule, the classifier's odds are the density ratio times the prior odds of 2000/8000.
      The odds are 0.6/0.4 = 1.5, so the ratio is 1.5 × 4 = 6.

  - id: ml-systems-without-labels
    kind: multi
    difficulty: medium
    tags: [ml-systems.monitoring]
    prompt: >-
      True labels arrive 90 days after each prediction. Which of these can be monitored for today's
      traffic at once?
    options:
      - wrong: The calibration of the scores
        note: It compares scores with outcomes.
      - wrong: The model's recall
        note: It needs to know which cases are truly positive.
      - right: The share of missing values in each feature
      - right: The distribution of the model's scores
    explanation: >-
      Inputs and outputs are known at once, and give early warning of broken pipelines and shifts.
      They cannot reveal a change that is in P(y|x) alone.

  - id: ml-systems-invisible-drift
    kind: multi
    difficulty: medium
    tags: [ml-systems.monitoring]
    prompt: >-
      In training, $(x_1, x_2)$ is $(0, 0)$ or $(1, 1)$ with probability 0.4 each, and $(0, 1)$ or
      $(1, 0)$ with probability 0.1 each. In production these two probabilities are swapped. The
      label is always $y = x_1 \oplus x_2$ (exclusive or), and the model always predicts 0. Given
      plenty of data, which monitors detect a change?
    options:
      - wrong: A separate two-sample test on each feature
        note: Each feature is 1 half of the time, both before and after.
      - right: A classifier trained to tell production inputs from training inputs
      - wrong: A two-sample test on the model's predictions
        note: They are 0 throughout.
      - right: The model's accuracy, once the labels arrive
    explanation: >-
      The joint distribution changes while both marginals stay the same, and accuracy falls from 80%
      to 20%. Tests on single features cannot see a change in how features go together. A flexible
      classifier on whole inputs can.

  - id: ml-systems-significant-but-harmless
    difficulty: medium
    tags: [ml-systems.monitoring]
    prompt: >-
      A daily two-sample test on ten million rows flags drift in nearly every feature, yet the
      model's accuracy is steady. What is the likely reason?
    options:
      - wrong: Steady accuracy proves that the inputs are unchanged
        note: Inputs can shift without harming the model.
      - right: With so much data, even trivial shifts are significant
      - wrong: The test responds only to changes in the labels
        note: It was run on the features.
      - wrong: With so much data, the test has almost no power
        note: Power rises with the sample size.
    explanation: >-
      A p-value reflects the sample size as much as the size of the shift. Alerts should rest on how
      large a shift is, and on how much the model depends on that feature.

  - id: ml-systems-sudden-drop
    difficulty: medium
    tags: [ml-systems.monitoring]
    prompt: >-
      A model's accuracy was steady for months, then fell sharply within an hour of an upstream data
      release. What should you check first?
    options:
      - wrong: Whether a longer training run would help
        note: That does not explain a sudden change in a fixed model.
      - wrong: Whether the model has too many parameters
        note: Its size has not changed, and overfitting does not begin overnight.
      - right: Whether a feature's units, encoding or null rate changed
      - wrong: Whether users' tastes have slowly moved on
        note: That would give a gradual decline.
    explanation: >-
      A step change that coincides with a release points to the pipeline, not to the world.
      Retraining on broken data would hide the fault instead of fixing it.

  - id: ml-systems-two-implementations
    kind: text
    difficulty: easy
    tags: [ml-systems.pipelines]
    prompt: >-
      A feature is computed one way in the training job and slightly differently in the live
      service, so the model does worse in production. What is this mismatch called?
    answer:
      - training-serving skew
      - train-serve skew
      - train-serving skew
      - training-serve skew
      - training/serving skew
      - train/serve skew
      - serving skew
      - feature skew
      - online-offline skew
      - offline-online skew
      - training-inference skew
      - train-inference skew
      - training-serving mismatch
      - train-serve mismatch
      - skew
      - training-production skew
      - training-inference mismatch
      - online-offline feature skew
    explanation: >-
      Training–serving skew gives the model inputs unlike those that it learnt from. Sharing one
      feature definition, or training on logged serving features, prevents it.

  - id: ml-systems-point-in-time
    difficulty: medium
    tags: [ml-systems.pipelines]
    prompt: >-
      You build training data for a model that scores an order for fraud at checkout. Which value of
      the customer's chargeback count should each past order get?
    options:
      - wrong: The mean of its values before and after the order
        note: Any use of later values leaks the outcome.
      - wrong: The value at the end of the month in which the order fell
        note: That still includes events after the prediction.
      - wrong: The latest value, since it is the most complete and accurate
        note: It can include the chargeback for this very order.
      - right: The value that the live system could see at that checkout
    explanation: >-
      Training features must be those that were available at the moment of prediction. Later values
      leak the label, and give offline results that production cannot match.

  - id: ml-systems-immature-labels
    difficulty: hard
    tags: [ml-systems.pipelines]
    prompt: >-
      Of all clicks, a share $c$ will eventually convert, after a delay that is exponentially
      distributed with a median of 2 days. A training set is built from clicks that are exactly 2 or
      exactly 4 days old, in equal numbers. Clicks that have not yet converted are labelled
      negative, and 5% of the labels are positive. What is $c$?
    options:
      - wrong: 5%
        note: That treats every conversion still to come as a true negative.
      - wrong: 7.5%
        note: This takes two thirds as seen, but the mean of ½ and ¾ is ⅝.
      - right: 8%
      - wrong: 6.7%
        note: This treats all of the clicks as 4 days old.
    explanation: >-
      Half of the conversions have arrived by 2 days and three quarters by 4, so the labels show ⅝
      of them. Then c = 5%/0.625 = 8%. Recent data understates the rate unless the delay is modelled
      or waited out.

  - id: ml-systems-selective-labels
    difficulty: medium
    tags: [ml-systems.pipelines]
    prompt: >-
      A lender sees repayment only for the applicants whom its model approved, and evaluates a new
      model on those records. What can this evaluation not show?
    options:
      - wrong: How often the old model's approvals ended in a default
        note: That is recorded directly.
      - right: How the new model does on applicants who were refused
      - wrong: How the new model ranks the applicants who were approved
        note: Their outcomes are known.
      - wrong: Which of the past approvals the new model would refuse
        note: Running it on those records shows this.
    explanation: >-
      The old model decided which labels exist, so the data is silent on the people that it refused.
      Approving a small random sample of them would give unbiased evidence.

  - id: ml-systems-shadow
    difficulty: easy
    tags: [ml-systems.rollout]
    prompt: What happens in a shadow deployment of a new model?
    options:
      - wrong: It serves a small share of the users, which is slowly raised
        note: That is a canary release.
      - right: It scores live requests, but its outputs are only logged
      - wrong: It is tested on last year's data before launch
        note: That is an offline backtest.
      - wrong: It takes over whenever the old model times out
        note: That is a fallback.
    explanation: >-
      A shadow model sees real traffic without affecting anyone. This tests its latency and its
      inputs, but not how users would respond to it.

  - id: ml-systems-canary
    difficulty: easy
    tags: [ml-systems.rollout]
    prompt: What is the main purpose of first releasing a new model to 1% of traffic?
    options:
      - wrong: To train it on a smaller data set
        note: A release serves a model that is already trained.
      - right: To limit the harm if it is faulty
      - wrong: To measure small gains more precisely
        note: An even split gives the more precise comparison.
      - wrong: To remove the need for a way to roll back
        note: A quick rollback is what makes the trial safe.
    explanation: >-
      A canary release exposes few users while errors, latency and key metrics are watched. The
      share is raised only if all looks well.

  - id: ml-systems-batch-or-online
    difficulty: medium
    tags: [ml-systems.serving]
    prompt: >-
      Which of these predictions is best suited to being computed in a nightly batch and stored?
    options:
      - wrong: Whether a card payment in progress is a fraud
        note: It depends on a payment that did not exist last night.
      - right: Each subscriber's risk of leaving next month
      - wrong: The translation of a sentence that was typed a moment ago
        note: The possible inputs cannot be listed in advance.
      - wrong: A taxi's arrival time in the current traffic
        note: It would be stale within minutes.
    explanation: >-
      Batch prediction suits a known set of cases whose inputs change slowly. It is simple and
      cheap, but cannot react to fresh information.

  - id: ml-systems-fan-out
    kind: number
    difficulty: medium
    tags: [ml-systems.serving]
    prompt: >-
      A request calls 20 feature servers in parallel and waits for them all. Each call independently
      exceeds 50 ms with probability 0.1. To cut the tail, every call is now sent to two replicas at
      once, and the first reply is used. The replicas are independent, with the same latency
      distribution as before. What share of requests now exceed 50 ms, to two decimals?
    answer: 0.18
    tolerance: 0.007
    explanation: >-
      A call is slow only if both replicas are, with probability 0.01, and a request is slow if any
      call is. That gives 1 − 0.99²⁰ ≈ 0.18, down from 0.88. Fan-out turns a rare delay in a part
      into a common one for the whole.

  - id: ml-systems-cascade
    difficulty: medium
    tags: [ml-systems.serving]
    prompt: >-
      A small model takes 5 ms on every request, and passes the 20% that it is unsure of to a large
      model, which takes a further 100 ms. Which describes the latency?
    options:
      - wrong: Mean 24 ms, 95th percentile 5 ms
        note: The slow requests are 20% of all, so they include the 95th percentile.
      - wrong: Mean 24 ms, 95th percentile 100 ms
        note: Requests that are passed on have already spent 5 ms.
      - right: Mean 25 ms, 95th percentile 105 ms
      - wrong: Mean 25 ms, 95th percentile 25 ms
        note: No request takes 25 ms. Each takes 5 or 105.
    explanation: >-
      The mean is 5 + 0.2 × 100 = 25 ms, but the slowest fifth all take 105 ms. A cascade cuts the
      average cost and does not improve the tail.

  - id: ml-systems-baseline-first
    difficulty: easy
    tags: [ml-systems.rollout]
    prompt: Why is it good practice to launch a simple rule or a small model before a complex one?
    options:
      - wrong: It removes the need to choose a metric
        note: A metric is needed to compare anything with it.
      - right: It tests the pipeline and sets a level to beat
      - wrong: Simple models are not affected by drift
        note: Any model can go stale when the world changes.
      - wrong: A complex model can be trained only from a simple one
        note: It can be trained from scratch.
    explanation: >-
      A baseline shows whether the data, serving and measurement all work. It also shows how much a
      complex model adds for its cost.

  - id: ml-systems-reproduce
    kind: card
    difficulty: medium
    tags: [ml-systems.pipelines]
    prompt: What must be recorded so that a deployed model can be rebuilt and audited later?
    answer: >-
      The versions of its training data, feature and training code, and software environment, with
      its hyperparameters, random seeds and evaluation results.
    explanation: >-
      The code alone is not enough, since the data changes under it. Keeping the trained model
      itself also allows a quick rollback.
