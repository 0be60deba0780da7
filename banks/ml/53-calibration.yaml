topic: calibration
name: Calibration and uncertainty
area: Applied machine learning
aliases:
  - probability calibration
  - uncertainty
  - reliability diagram
  - brier score
  - platt scaling
  - temperature scaling
  - isotonic regression
  - conformal prediction
  - ece
questions:
  - id: calibration-meaning
    difficulty: easy
    tags: [calibration.reliability]
    prompt: A rain forecaster is well calibrated. What happens on the days when it says 70%?
    options:
      - right: Roughly seven in ten turn out wet
      - wrong: They include 70% of all rainy days
        note: That is a recall, with the condition reversed.
      - wrong: It rains for about 70% of each day
        note: The figure is the chance of an event, not its duration.
      - wrong: It rains on almost all of them
        note: Then 70% would be underconfident.
    explanation: >-
      Calibration means that events given probability p happen a share p of the time. It is a
      property of many forecasts, and cannot be judged from one.

  - id: calibration-diagram-name
    kind: text
    difficulty: easy
    tags: [calibration.reliability]
    prompt: >-
      Which plot shows the observed share of positives against the mean predicted probability, bin
      by bin?
    answer:
      - reliability diagram
      - calibration curve
      - calibration plot
      - reliability curve
      - reliability plot
      - calibration diagram
      - calibration chart
      - calibration graph
      - reliability chart
      - reliability graph
      - probability calibration curve
      - reliability
    explanation: >-
      A reliability diagram follows the diagonal for a calibrated model. Points below the diagonal
      mean that the predicted probabilities are too high.

  - id: calibration-overconfident
    difficulty: medium
    tags: [calibration.reliability]
    prompt: >-
      Of the cases that a model scores near 0.95, 80% are positive. Of those that it scores near
      0.05, 20% are positive. How is it miscalibrated?
    options:
      - wrong: Its probabilities are too high throughout
        note: At the low end they are too low.
      - wrong: Its probabilities are too close to ½
        note: The outcomes are less extreme than the scores, not more.
      - wrong: Its probabilities are too low throughout
        note: At the high end they are too high.
      - right: Its probabilities are too extreme
    explanation: >-
      At both ends the truth lies nearer to ½ than the prediction, so the model is overconfident.
      Shrinking its logits towards zero would help.

  - id: calibration-calibrated-but-useless
    kind: multi
    difficulty: medium
    tags: [calibration.reliability]
    prompt: >-
      In a population with 10% positives, a model outputs 0.1 for everyone. Which statements are
      true?
    options:
      - wrong: It must be calibrated within every subgroup
        note: A subgroup with 30% positives also gets 0.1.
      - wrong: Its Brier score is 0
        note: The score is 0.1 × 0.9² + 0.9 × 0.1² = 0.09.
      - right: It is perfectly calibrated
      - right: Its ROC AUC is 0.5
    explanation: >-
      Predicting the base rate is calibrated, but separates nobody. A useful model needs
      discrimination as well as calibration.

  - id: calibration-ece
    kind: number
    difficulty: medium
    tags: [calibration.reliability]
    variables:
      n: [20, 30, 40]
      a: [0.65, 0.7]
      b: [0.7, 0.75]
    prompt: >-
      Predictions fall into two bins. One holds <<n>>% of them, with mean confidence 0.6 and
      accuracy <<a>>. The other holds the rest, with mean confidence 0.9 and accuracy <<b>>. What is
      the expected calibration error (ECE), to three decimals?
    answer: <<n/100*(a - 0.6) + (1 - n/100)*(0.9 - b):3>>
    tolerance: 0.001
    explanation: >-
      ECE weights each bin's absolute gap by its share, giving
      <<n/100*(a - 0.6) + (1 - n/100)*(0.9 - b):3>>. The gaps are <<a - 0.6>> and <<0.9 - b>>, and
      do not cancel although their directions differ.

  - id: calibration-squared-error-name
    kind: text
    difficulty: easy
    tags: [calibration.scoring]
    prompt: >-
      What is the name of the mean squared difference between predicted probabilities and the 0 or 1
      outcomes, as used to score forecasts?
    answer:
      - Brier score
      - Brier
      - Brier loss
      - Brier score loss
      - Brier's score
      - quadratic score
      - quadratic scoring rule
    explanation: >-
      The Brier score is 0 for perfect forecasts, and 0.25 for always saying ½. It rewards both
      calibration and discrimination.

  - id: calibration-proper-rules
    kind: multi
    difficulty: medium
    tags: [calibration.scoring]
    prompt: >-
      An event has probability 0.7, and you report a probability q. Under which losses is q = 0.7
      the one report that minimises your expected loss?
    options:
      - wrong: Absolute error
        note: Its expectation, 0.7 − 0.4q, is least at q = 1.
      - right: Squared error
      - right: Log loss
      - wrong: 0–1 loss after thresholding at ½
        note: Every q above ½ does equally well.
    explanation: >-
      Log loss and squared error are strictly proper scoring rules, so the true probability is the
      unique best report. Absolute error rewards exaggeration, and accuracy ignores the size of q.

  - id: calibration-brier-after-recalibration
    difficulty: medium
    tags: [calibration.scoring]
    prompt: >-
      A model outputs 0.9 for half of the cases and 0.3 for the other half. The true shares of
      positives in these two groups are 0.7 and 0.1. You may apply any function $g$ to its output
      $s$. What is the lowest Brier score $\mathbb{E}[(g(s) - y)^2]$ that you can reach?
    options:
      - wrong: '0.19'
        note: That is the score before recalibration.
      - wrong: '0.04'
        note: That is the part due to miscalibration, which is removed.
      - wrong: '0'
        note: Calibration cannot separate cases that have the same score.
      - right: '0.15'
    explanation: >-
      The best g outputs each group's true rate, leaving ½(0.7 × 0.3) + ½(0.1 × 0.9) = 0.15. The
      original 0.19 was this plus a calibration error of 0.04. Going lower needs a model that
      discriminates better.

  - id: calibration-weighted-loss
    kind: number
    difficulty: hard
    tags: [calibration.scoring]
    prompt: >-
      A very flexible model is trained on unlimited data to minimise $-\mathbb{E}[4 y \ln q + (1 -
      y) \ln(1 - q)]$, a log loss with weight 4 on the positives. For some input it outputs $q =
      0.75$. What is the true $P(y = 1)$ for that input, to two decimals?
    answer: 0.43
    tolerance: 0.007
    explanation: >-
      The weighted loss is least where the odds of q are 4 times the true odds. The output has odds
      of 3, so the true odds are 3/4 and the probability is 3/7 ≈ 0.43. Class weights deliberately
      break calibration.

  - id: calibration-platt
    difficulty: easy
    tags: [calibration.recalibration]
    prompt: What does Platt scaling fit to a classifier's scores?
    options:
      - right: A logistic regression
      - wrong: A threshold that maximises accuracy
        note: That gives decisions, not probabilities.
      - wrong: A rescaling by their minimum and maximum
        note: That uses no labels, and so cannot calibrate.
      - wrong: A non-decreasing step function
        note: That is isotonic regression.
    explanation: >-
      Platt scaling passes the score through a sigmoid with a learnt slope and intercept. With only
      two parameters, it needs little data.

  - id: calibration-temperature-keeps
    difficulty: medium
    tags: [calibration.recalibration]
    prompt: >-
      A multiclass network's logits are all divided by one fitted temperature T > 0. Which of these
      is sure to be unchanged?
    options:
      - wrong: Its log loss
        note: That is what the temperature is fitted to reduce.
      - right: Its top-1 accuracy
      - wrong: Its mean top confidence
        note: A temperature above 1 lowers it.
      - wrong: Its Brier score
        note: It depends on the probabilities, which change.
    explanation: >-
      Dividing by a positive number keeps the order of the logits, so the predicted class stays the
      same. Only the confidence changes.

  - id: calibration-fit-temperature
    kind: number
    difficulty: medium
    tags: [calibration.recalibration]
    prompt: >-
      A binary classifier outputs the logit $z = +\ln 81$ or $z = -\ln 81$ on every validation case,
      and the sign of $z$ gives the right class 75% of the time. Temperature scaling predicts
      $\sigma(z/T)$, with $T$ chosen to minimise the log loss on these cases. What is $T$?
    answer: 4
    tolerance: 0.02
    explanation: >-
      The loss is least when the confidence equals the accuracy, 0.75, whose logit is ln 3. So ln
      81/T = ln 3, and T = 4.

  - id: calibration-which-data
    difficulty: easy
    tags: [calibration.recalibration]
    prompt: On which data should a calibration map for a deep network be fitted?
    options:
      - wrong: The test set used for the final report
        note: The reported calibration would then be optimistic.
      - right: Labelled data held out from its training
      - wrong: The examples that it was trained on
        note: It is unusually accurate on those, so the map would stay overconfident.
      - wrong: Unlabelled inputs from production
        note: Fitting needs the outcomes.
    explanation: >-
      The map must see how the model behaves on cases that it has not fitted. Those cases should
      also resemble the ones met in use.

  - id: calibration-isotonic
    difficulty: medium
    tags: [calibration.recalibration]
    prompt: >-
      Five validation cases, in order of rising score, have the labels 0, 1, 1, 0 and 1. Isotonic
      regression is fitted to them by least squares. What probability does it give the fourth case?
    options:
      - wrong: 3/5
        note: That pools all five, which is more than monotonicity needs.
      - wrong: 1/2
        note: Pooling the third and fourth cases leaves the second, at 1, above them.
      - wrong: '0'
        note: The fitted values may not fall as the score rises.
      - right: 2/3
    explanation: >-
      The middle three cases violate the order and are pooled to their mean, giving 0, ⅔, ⅔, ⅔ and
      1. Such steps can fit any monotone distortion, but overfit small samples.

  - id: calibration-downsampled
    kind: number
    difficulty: medium
    tags: [calibration.recalibration]
    variables:
      k: [5, 10, 20]
      q: [0.2, 0.4, 0.5, 0.6, 0.8]
    prompt: >-
      A click model is trained on all positives and a random 1 in <<k>> of the negatives, and is
      calibrated on that sample. It predicts <<q>> for an advert. What is the click probability on
      real traffic, to three decimals?
    answer: <<q/(q + k*(1 - q)):3>>
    tolerance: 0.002
    explanation: >-
      Downsampling multiplied the odds by <<k>>, so the true probability is <<q/(q + k*(1 - q)):3>>.
      Divide the odds of <<q/(1 - q):3>> by <<k>>, and convert back to a probability.

  - id: calibration-cost-threshold
    difficulty: medium
    tags: [calibration.scoring]
    prompt: >-
      A false negative costs 9 times as much as a false positive, and right decisions cost nothing.
      With calibrated probabilities, above which value should you predict positive?
    options:
      - wrong: '0.111'
        note: This is the threshold on the odds, 1/9, not on the probability.
      - right: '0.1'
      - wrong: '0.9'
        note: That would suit costly false positives.
      - wrong: '0.5'
        note: That is right when the two errors cost the same.
    explanation: >-
      Predict positive when the expected cost of a miss, 9p, exceeds that of a false alarm, 1 − p.
      That gives p > 0.1, a rule that relies on p being calibrated.

  - id: calibration-reducible
    difficulty: easy
    tags: [calibration.uncertainty]
    prompt: >-
      Which kind of uncertainty can be reduced by collecting more training examples with the same
      features?
    options:
      - wrong: The noise in each new sensor reading
        note: More training examples do not make a new reading cleaner.
      - wrong: Aleatoric uncertainty, in the outcome itself
        note: It remains even when the true distribution is known.
      - wrong: The overlap between the class distributions
        note: That is fixed by the features.
      - right: Epistemic uncertainty, about the model
    explanation: >-
      Epistemic uncertainty comes from limited data, and shrinks as the data grows. Aleatoric
      uncertainty is the randomness that is left, given the features.

  - id: calibration-ensemble-disagreement
    difficulty: hard
    tags: [calibration.uncertainty]
    prompt: >-
      An ensemble's epistemic uncertainty is measured by $H(\bar{p}) - \frac{1}{M}\sum_m H(p_m)$,
      where $H$ is binary entropy and $\bar{p}$ is the mean of the $M$ members' predictions $p_m$.
      With two members, which of these pairs of predictions gives the largest value?
    options:
      - right: 0 and 0.4
      - wrong: 0.25 and 0.75
        note: The gap is wider, but each member is unsure, giving 1 − 0.81 = 0.19 bits.
      - wrong: 0.5 and 0.5
        note: The total entropy is at its greatest, but the members agree, so the value is 0.
      - wrong: 0.5 and 0.9
        note: This gives 0.88 − 0.73 ≈ 0.15 bits.
    explanation: >-
      For 0 and 0.4 the value is H(0.2) − ½H(0.4) ≈ 0.24 bits, the largest of the four. It is the
      total uncertainty minus what the members each put down to noise. Entropy curves most sharply
      near 0 and 1, so disagreement counts for more there.

  - id: calibration-conformal-promise
    difficulty: medium
    tags: [calibration.conformal]
    prompt: >-
      Split conformal prediction is run at the 90% level, and the calibration and test cases are
      exchangeable. What does it guarantee?
    options:
      - wrong: Its set holds the true label with 90% probability for each input
        note: The guarantee is an average over inputs, and some kinds may fare worse.
      - wrong: Its top-ranked label is right at least 90% of the time
        note: It makes the model no more accurate. A weak model gets large sets.
      - wrong: Its sets leave out at least 90% of the wrong labels
        note: It promises nothing about the size of the sets.
      - right: Its sets hold the true label at least 90% of the time overall
    explanation: >-
      The guarantee is marginal coverage, and holds however poor the model is. It can fail for a
      subgroup, or after the distribution shifts.

  - id: calibration-conformal-rank
    kind: number
    difficulty: hard
    tags: [calibration.conformal]
    prompt: >-
      Split conformal regression has $n = 24$ calibration residuals $R_i = |y_i - \hat{f}(x_i)|$,
      which are exchangeable with a new case's and have no ties. The interval is $\hat{f}(x) \pm
      R_{(k)}$, where $R_{(k)}$ is the $k$-th smallest. What is the smallest $k$ for which the
      probability of covering the new $y$ is at least 0.9?
    answer: 23
    explanation: >-
      The new residual is equally likely to take any of 25 ranks, so the coverage is k/25. That
      first reaches 0.9 at k = 23. Taking 90% of 24 and rounding up gives 22, which covers only 88%.

  - id: calibration-when-it-matters
    kind: card
    difficulty: easy
    tags: [calibration.scoring]
    prompt: When does calibration matter, and when is a good ranking enough?
    answer: >-
      It matters when the probability is used as a number: in expected costs, in prices or in risks
      told to people. Ranking is enough when you only take the top few cases.
    explanation: >-
      A strictly increasing transformation of the scores leaves the ranking and the ROC AUC
      unchanged. It can still ruin or repair calibration.

  - id: calibration-average-of-two-forecasts
    difficulty: hard
    tags: [calibration.reliability]
    prompt: >-
      A label $Y$ is 0 or 1 with equal probability. Two sensors each report $Y$ correctly with
      probability $0.8$, independently given $Y$. Model $j$ sees sensor $j$ alone and outputs $p_j =
      P(Y = 1 \mid \text{sensor } j)$, so each model is perfectly calibrated. An ensemble outputs
      $\bar{p} = (p_1 + p_2)/2$. What is its calibration error $\mathbb{E}\,|P(Y = 1 \mid \bar{p}) -
      \bar{p}|$, to three decimals?
    options:
      - wrong: '0.141'
        note: That is the gap when the sensors agree, which they do not always do.
      - right: '0.096'
      - wrong: '0'
        note: Agreement is stronger evidence than either report, but the average stays at 0.8.
      - wrong: '0.048'
        note: That counts agreement on one class and leaves out the other.
    explanation: >-
      When the sensors disagree, the output 0.5 is right. They agree with probability 0.68, and are
      then correct with probability 0.64/0.68, against a stated 0.8. The error is 0.64 − 0.8 × 0.68
      = 0.096.

  - id: calibration-two-intervals-share-a-quantile
    difficulty: hard
    tags: [calibration.conformal]
    prompt: >-
      Split conformal regression uses $n = 4$ calibration residuals, and takes the largest,
      $R_{(4)}$, as the half-width of every interval. The calibration residuals and those of all
      future cases are independent draws from one continuous distribution. So a single new case is
      covered with probability $4/5$. Two new cases are now predicted, using the same calibration
      set. What is the probability that both are missed, to three decimals?
    options:
      - wrong: '0.028'
        note: That treats each as the largest of six, independently.
      - wrong: '0.033'
        note: That fixes which of the two new residuals is the larger.
      - wrong: '0.040'
        note: The misses share one threshold, so they are not independent.
      - right: '0.067'
    explanation: >-
      Both are missed exactly when the two new residuals are the largest two of all six. By
      symmetry, every pair is equally likely to be the top two. There are 15 pairs, so the
      probability is 1/15.

  - id: calibration-what-calibration-implies
    kind: multi
    difficulty: hard
    tags: [calibration.scoring]
    prompt: >-
      A binary model's output $S \in [0, 1]$ is perfectly calibrated, so that $\mathbb{E}[Y \mid S]
      = S$ in the population. The base rate is $\pi = P(Y = 1)$, with $0 < \pi < 1$, and $S$ is not
      constant. The Brier score is $B = \mathbb{E}[(S - Y)^2]$. The model was built from features
      $X$, but it need not use all the information in them. Which of the following statements hold
      for every such model and population?
    options:
      - right: B = π(1 − π) − Var(S)
      - right: The mean score of the positives exceeds π
      - wrong: The mean score of the positives is 1 minus that of the negatives
        note: With rare positives, both means can be close to 0.
      - wrong: S is also calibrated within each group defined by a feature
        note: Errors in two groups can cancel at every score.
      - right: Cov(S, Y) = Var(S)
    explanation: >-
      Calibration gives E[SY] = E[S²], so Cov(S, Y) = Var(S). Expanding B = Var(S − Y) then gives
      Var(Y) − Var(S). The mean score of the positives is E[S²]/π = π + Var(S)/π.
