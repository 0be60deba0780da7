topic: ensembles
name: Ensembles, voting and stacking
area: Classifiers, ensembles and graphical models
aliases:
  - ensemble
  - ensemble learning
  - voting
  - stacking
questions:
  - id: ensembles-when-pooling-helps
    difficulty: easy
    tags: [ensembles.idea]
    prompt: >-
      Five classifiers are each 75% accurate. When does their majority vote gain most over a single
      one?
    options:
      - wrong: When they tend to be wrong on the same examples
        note: A shared mistake wins the vote, so nothing is corrected.
      - wrong: When they are all confident in their predictions
        note: A majority vote counts labels and takes no notice of confidence.
      - wrong: When they share one algorithm and random seed
        note: That makes them alike, and copies of one model vote as that model does.
      - right: When they tend to be wrong on different examples
    explanation: >-
      A vote corrects a mistake when most of the other members get that example right. Members
      therefore need to be diverse as well as accurate, which is why ensembles vary the data, the
      features or the algorithm.

  - id: ensembles-majority-of-three
    difficulty: medium
    tags: [ensembles.idea, ensembles.voting]
    variables:
      p: [0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9]
    let:
      two: 3 * p^2 * (1 - p)
    prompt: >-
      Three binary classifiers are each right with probability <<p>>, independently of one another.
      What is the probability that their majority vote is right?
    options:
      - right: <<p^3 + two:3>>
      - wrong: <<p:3>>
        note: That would hold if the three made identical errors, not independent ones.
      - wrong: <<1 - (1 - p)^3:3>>
        note: This is the chance that at least one is right. A majority needs two.
      - wrong: <<two:3>>
        note: This counts exactly two being right, and omits the case where all three are.
    explanation: >-
      The vote is right when all three or exactly two are: <<p^3:3>> + <<two:3>> ≈ <<p^3 + two:3>>.
      The terms are p³ and 3p²(1 − p), since any of the three can be the one that errs.

  - id: ensembles-worst-case-vote
    difficulty: hard
    tags: [ensembles.idea, ensembles.voting]
    prompt: >-
      Three binary classifiers are each right on exactly 70 of the same 100 test examples. Nothing
      is known about how their errors overlap. What is the lowest accuracy that their majority vote
      could have?
    options:
      - wrong: '70%'
        note: A vote can do worse than every member, if their errors coincide in pairs.
      - wrong: '78%'
        note: That is about the accuracy with independent errors, which is not the worst case.
      - wrong: '10%'
        note: This lets a single wrong member lose the vote. It takes two.
      - right: '55%'
    explanation: >-
      The members make 90 errors in all, and it takes two to lose a vote, so up to 45 examples can
      be lost. That happens when each pair of members shares 15 errors. Voting is not guaranteed to
      help when errors are dependent.

  - id: ensembles-hard-against-soft
    difficulty: medium
    tags: [ensembles.voting]
    prompt: >-
      Three classifiers give an email spam probabilities of 0.45, 0.40 and 0.95. With equal weights
      and a threshold of 0.5, what do hard voting and soft voting decide?
    options:
      - wrong: 'Hard: spam. Soft: not spam'
        note: This swaps the two. Hard voting counts labels, and soft voting averages probabilities.
      - right: 'Hard: not spam. Soft: spam'
      - wrong: 'Hard: spam. Soft: spam'
        note: Only one of the three members is above 0.5, so spam loses the count of labels.
      - wrong: 'Hard: not spam. Soft: not spam'
        note: The median is below 0.5, but soft voting takes the mean, which is 0.60.
    explanation: >-
      The labels go two to one against spam, but the mean probability is 0.60. Soft voting lets one
      confident member outweigh two hesitant ones, which is useful if the probabilities are well
      calibrated.

  - id: ensembles-weighted-soft-vote
    kind: number
    difficulty: medium
    tags: [ensembles.voting]
    variables:
      w1: 2..5
      w2: 2..3
      p1: [0.2, 0.3, 0.4]
      p2: [0.6, 0.7, 0.8]
      p3: [0.7, 0.9]
    let:
      s: w1 * p1 + w2 * p2 + p3
      total: w1 + w2 + 1
    where:
      - w1 > w2
    prompt: >-
      A soft-voting ensemble weights its three members <<w1>> : <<w2>> : 1. Their probabilities for
      the positive class are <<p1>>, <<p2>> and <<p3>>, in that order. What probability does the
      ensemble report, to two decimals?
    answer: <<s / total:2>>
    tolerance: 0.007
    explanation: >-
      The weighted mean is (<<w1>> × <<p1>> + <<w2>> × <<p2>> + <<p3>>)/<<total>> ≈ <<s / total:2>>.
      Dividing by the sum of the weights, not the number of members, keeps the class probabilities
      adding up to 1.

  - id: ensembles-name-the-method
    kind: text
    difficulty: easy
    tags: [ensembles.stacking]
    prompt: >-
      Which ensemble method trains a second-level model to combine the predictions of several base
      models?
    answer:
      - stacking
      - stacked generalization
      - stacked generalisation
      - stacked ensemble
      - stacking ensemble
      - model stacking
      - ensemble stacking
      - stacked ensembling
      - stacking classifier
      - stacking method
      - stack
      - stacked
      - blending
      - super learner
      - super learning
      - stacking (stacked generalisation)
      - stacked model
      - stacked models
      - stacking regressor
      - stacked learning
    explanation: >-
      This is stacking, or stacked generalisation. The base models' outputs become the features of a
      meta-learner, which learns how far to trust each of them.

  - id: ensembles-in-sample-meta-features
    difficulty: medium
    tags: [ensembles.stacking]
    prompt: >-
      You stack 1-NN and logistic regression on noisy data with distinct inputs. The meta-learner is
      trained on their predictions for the very rows that they were fitted on. What is the likely
      result?
    options:
      - wrong: It leans on logistic regression, which generalises better
        note: >-
          The meta-learner sees no held-out predictions, so it cannot tell which model generalises.
      - wrong: It learns to reverse the errors that 1-NN makes
        note: On these rows 1-NN makes no errors to learn from.
      - right: It leans on 1-NN, and inherits its overfitting
      - wrong: It weights both equally, which generalises better
        note: The two do not look alike to it, as 1-NN is right on every row.
    explanation: >-
      On its own training rows 1-NN reproduces every label, so the meta-learner learns to copy it.
      Stacking avoids this leak by training on out-of-fold predictions, made by base models that did
      not see the row.

  - id: ensembles-count-stacking-fits
    difficulty: medium
    tags: [ensembles.stacking]
    prompt: >-
      A stack has 4 base models and one meta-learner. Out-of-fold predictions come from 5-fold
      cross-validation. Each base model is then refitted on all the data, and the meta-learner is
      fitted once. How many fits is that in total?
    options:
      - wrong: '21'
        note: >-
          This omits the four refits on all the data, which are the models used at prediction time.
      - wrong: '24'
        note: This counts the base models' fits and omits the meta-learner.
      - right: '25'
      - wrong: '20'
        note: This counts the fold fits, and omits the four refits and the meta-learner.
    explanation: >-
      There are 4 × 5 fold fits, 4 refits and 1 fit of the meta-learner, 25 in all. The 20 fold
      models serve only to build the meta-learner's training table and can then be discarded.

  - id: ensembles-sources-of-diversity
    kind: multi
    difficulty: easy
    tags: [ensembles.idea]
    prompt: Which of these are ways to make the members of an ensemble differ from one another?
    options:
      - right: Starting each neural network from different random weights
      - right: Training each on a different resample of the rows
      - right: Giving each a different subset of the features
      - wrong: Refitting one deterministic learner on the same data
        note: This produces identical copies, whose average is the original model.
      - right: Using a different learning algorithm for each
    explanation: >-
      Diversity can come from the rows, the features, the algorithm or the randomness of training.
      Without it the members make the same errors, and combining them changes nothing.

  - id: ensembles-three-families
    kind: card
    difficulty: easy
    tags: [ensembles.idea, ensembles.stacking]
    prompt: >-
      How do bagging, boosting and stacking differ in how they train and combine their members?
    answer: >-
      Bagging trains members independently on resamples and averages them or takes a vote. Boosting
      trains them in sequence, each concentrating on what the earlier ones got wrong, and adds them
      up. Stacking trains a further model to combine the members' predictions.
    explanation: >-
      Bagging and boosting usually repeat one kind of learner, while stacking often mixes several
      kinds.

  - id: ensembles-ambiguity
    difficulty: hard
    tags: [ensembles.idea, ensembles.voting]
    prompt: >-
      Regressors $f_1, \ldots, f_M$ are averaged into $\bar{f} = \frac{1}{M} \sum_m f_m$. On a test
      set, the members' mean squared errors average 10. Their disagreement, $\frac{1}{M} \sum_m
      (f_m(x) - \bar{f}(x))^2$, averages 3 over the same set. Nothing is assumed about bias or
      independence. What is the mean squared error of $\bar{f}$ on that set?
    options:
      - right: Exactly 7
      - wrong: Anything from 7 to 10
        note: The relation is an identity at every point, so no range is left.
      - wrong: Exactly 13
        note: >-
          Disagreement is subtracted. By convexity, the average is never worse than the mean member.
      - wrong: Exactly 10/M
        note: That needs errors whose cross products average 0, which is not given.
    explanation: >-
      At each point, the members' mean squared error is the ensemble's squared error plus their
      spread around it. The cross term vanishes because the deviations from the average sum to 0. So
      the ensemble's error is 10 − 3.

  - id: ensembles-negative-weight
    kind: number
    difficulty: hard
    tags: [ensembles.stacking]
    prompt: >-
      Two regressors have errors $e_1$ and $e_2$ with mean 0, $\mathrm{Var}(e_1) = 1$,
      $\mathrm{Var}(e_2) = 4$ and $\mathrm{Cov}(e_1, e_2) = 1.5$. A stack predicts $w f_1 + (1 - w)
      f_2$, where $w$ may be any real number. Which $w$ minimises its mean squared error? Give two
      decimals.
    answer: '1.25'
    tolerance: 0.005
    explanation: >-
      The error is w² + 4(1 − w)² + 3w(1 − w), which is least at w = (4 − 1.5)/(1 + 4 − 3) = 1.25.
      The weaker model gets a negative weight. It is used to cancel part of the error that the two
      share.

  - id: ensembles-expert-outvotes
    kind: number
    difficulty: hard
    tags: [ensembles.voting]
    prompt: >-
      Three binary classifiers are right with probabilities 0.9, 0.7 and 0.7, independently of one
      another and of the true class. The two classes are equally likely. You may combine their three
      predicted labels by any rule. What is the highest accuracy that can be reached? Give three
      decimals.
    answer: '0.900'
    tolerance: 0.0005
    explanation: >-
      The best rule weights each vote by its log-odds, and odds of 9 outweigh (7/3)² ≈ 5.4. So it
      follows the best classifier even when both others disagree, for 0.900. A plain majority
      reaches 0.868.

  - id: ensembles-hard-and-easy-inputs
    difficulty: hard
    tags: [ensembles.idea, ensembles.voting]
    prompt: >-
      On 70% of inputs, each member of an ensemble is right with probability 0.95. On the other 30%,
      each is right with probability 0.4. Given the input, the members err independently, and the
      task has two classes. As the number of members grows, what does the accuracy of their majority
      vote approach, and is that better than one member?
    options:
      - wrong: 0.82, which is better than one member
        note: This keeps 0.4 on the hard inputs, where a large vote is nearly always wrong.
      - wrong: 0.785, which is the same as one member
        note: That is one member's accuracy. Voting pushes each input's accuracy to 0 or 1.
      - wrong: 1.00, which is better than one member
        note: That needs the members to beat chance on every input, not merely on average.
      - right: 0.70, which is worse than one member
    explanation: >-
      A large vote is almost surely right where members beat ½, and almost surely wrong where they
      do not. Its accuracy tends to 0.70, against 0.7 × 0.95 + 0.3 × 0.4 = 0.785 for one member.

  - id: ensembles-convex-losses
    kind: multi
    difficulty: hard
    tags: [ensembles.idea, ensembles.voting]
    prompt: >-
      Each of $M$ models gives a probability $p_m \in (0, 1)$ that $y = 1$, and the ensemble reports
      $\bar{p} = \frac{1}{M} \sum_m p_m$. Labels are predicted by a threshold of 0.5. Which
      statements hold on every test set?
    options:
      - right: Its log loss is at most the mean of the members' log losses
      - wrong: Its error rate is at most the mean of the members' error rates
        note: >-
          With y = 1 and probabilities 0.6, 0.6 and 0.1, one member in three errs, but so does the
          ensemble.
      - right: Its Brier score is at most the mean of the members' Brier scores
      - wrong: Its log loss is at most that of the best member
        note: Averaging a very good model with poor ones can make it worse.
    explanation: >-
      Jensen's inequality covers any loss that is convex in the prediction, as log loss and squared
      error are. It compares the ensemble with the average member, not the best. The 0–1 loss is not
      convex.

  - id: ensembles-average-of-calibrated
    kind: number
    difficulty: hard
    tags: [ensembles.voting]
    prompt: >-
      Two fair coins $A$ and $B$, each 0 or 1, are independent, and $P(y = 1 \mid A, B) = 0.1 + 0.4A
      + 0.4B$. Model 1 sees $A$ and reports $P(y = 1 \mid A)$ exactly. Model 2 does the same with
      $B$. Soft voting averages the two reports. Among the cases where the average takes its highest
      value, by how much does the true rate of $y = 1$ exceed that value? Give two decimals.
    answer: '0.20'
    tolerance: 0.005
    explanation: >-
      Each model reports 0.7 when its coin is 1, so the average is 0.7 when both are, while the true
      rate is 0.9. Averaging calibrated models that hold separate evidence gives an underconfident
      result.

  - id: ensembles-code-distance
    kind: number
    difficulty: medium
    tags: [ensembles.idea, ensembles.voting]
    prompt: >-
      An ensemble handles 4 classes with 7 binary classifiers. Each class has a code word of their
      ideal outputs: 0000000, 1111100, 0011111 and 1100011. The prediction is the class whose word
      is nearest to the actual outputs in Hamming distance, and a tie counts as a failure. What is
      the largest number of wrong classifiers that is always survived?
    answer: '1'
    explanation: >-
      The closest code words are 4 apart, so two errors can land exactly halfway between them. For
      instance, 1100011 is 4 from 0000000. A minimum distance d always corrects ⌊(d − 1)/2⌋ errors,
      which is 1 here.

  - id: ensembles-linear-stack-of-linear
    kind: multi
    difficulty: hard
    tags: [ensembles.stacking]
    prompt: >-
      Three base models are least-squares linear regressions with intercepts, each on a different
      subset of the same $d$ features. A linear meta-learner with an intercept combines them: $g(x)
      = b + \sum_m w_m f_m(x)$. Let $h$ be the least-squares fit on all $d$ features with an
      intercept, on the same training rows. Which statements must be true?
    options:
      - wrong: The test squared error of g is at least that of h
        note: The stack is a constrained fit, and can generalise better through lower variance.
      - wrong: If the subsets cover all the features, g equals h
        note: >-
          Three weights cannot in general undo the coefficients that were fitted within each subset.
      - right: g is an affine function of the d features
      - right: The training squared error of g is at least that of h
    explanation: >-
      A linear combination of affine functions is affine, and h has the least training error of all
      affine functions. Stacking adds expressive power when the members or the meta-learner are
      nonlinear.

  - id: ensembles-gate-between-experts
    kind: number
    difficulty: medium
    tags: [ensembles.stacking]
    prompt: >-
      Model 1 has error $+2$ on every daytime row and is exact at night. Model 2 is exact by day and
      has error $+2$ on every night row. Half of the rows are daytime. A blend predicts $w f_1 + (1
      - w) f_2$ with one constant $w$ and no intercept. What is its lowest possible mean squared
      error?
    answer: '1'
    explanation: >-
      The error is ½(2w)² + ½(2 − 2w)², which is least at w = ½, where it is 1. A mixture of
      experts, whose weights depend on the input, could reach 0.

  - id: ensembles-error-of-the-average
    difficulty: medium
    tags: [ensembles.idea]
    prompt: |-
      Each row holds one model's predictions, and both targets are 0. What is printed?

      ```python
      p = np.array([[3, -1],
                    [-1, 3]])
      each = (p ** 2).mean(axis=1)
      both = (p.mean(axis=0) ** 2).mean()
      print(each.mean(), both)
      ```
    options:
      - right: '`5.0 1.0`'
      - wrong: '`1.0 5.0`'
        note: The squared error of an average never exceeds the average squared error.
      - wrong: '`1.0 1.0`'
        note: Each model alone has a mean squared error of (9 + 1)/2.
      - wrong: '`5.0 5.0`'
        note: The two errors are equal only when the models agree on every case.
    explanation: >-
      Each model has a mean squared error of 5, but their average predicts 1 for both cases, for an
      error of 1. The gain of 4 is the variance between the models, so it comes entirely from their
      disagreement.

  - id: ensembles-leak-in-stacking
    difficulty: medium
    tags: [ensembles.stacking]
    prompt: |-
      The meta-model trusts this tree far too much. Which change mends that?

      ```python
      tree = DecisionTreeRegressor()
      z = tree.fit(X, y).predict(X)
      meta = LinearRegression()
      meta.fit(z.reshape(-1, 1), y)
      print(meta.coef_[0])
      ```
    options:
      - wrong: Fit `meta` without an intercept
        note: '`z` would still equal `y`, so its weight would still be 1.'
      - wrong: Shuffle the rows before fitting `tree`
        note: The tree memorises its training rows in any order.
      - wrong: Average `z` over several such trees
        note: Each fully grown tree reproduces the same training targets.
      - right: Build `z` with `cross_val_predict`
    explanation: >-
      A fully grown tree reproduces its training targets, so `z` equals `y` and looks like a perfect
      predictor. Out-of-fold predictions show the meta-model how the tree behaves on rows that it
      has not seen.

  - id: ensembles-vote-on-the-grid
    kind: number
    difficulty: easy
    tags: [ensembles.voting]
    prompt: >-
      Ticks show which cases three binary classifiers get right. On how many of the eight cases is
      their majority vote right?

      ![A grid of ticks and crosses for three models on eight test cases](figures/votes.png)
    answer: 6
    explanation: >-
      The vote is right wherever at least two models are, which is every case except 5 and 8. Each
      model alone gets five right. The vote does better because their mistakes mostly fall on
      different cases.
