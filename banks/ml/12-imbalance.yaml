topic: imbalance
name: Class imbalance
area: Data and evaluation
aliases:
  - class imbalance
  - imbalanced data
  - smote
  - oversampling
questions:
  - id: imbalance-why-the-majority-wins
    difficulty: easy
    tags: [imbalance.majority-bias]
    prompt: >-
      A classifier is trained with an unweighted loss on data that is 99% negative, and the classes
      overlap. Why does it tend to predict negative for nearly everything?
    options:
      - wrong: Training discards the positives as outliers
        note: Positives stay in the loss, but are outnumbered.
      - wrong: Each error on a negative is given a larger cost
        note: The loss is unweighted. Every example counts alike, and there are simply more negatives.
      - wrong: The label 0 adds nothing to the loss gradient
        note: Both labels give gradients, and swapping the label codes would change nothing.
      - right: Negatives make up most of the loss terms
    explanation: >-
      When every example counts equally, the class with the most examples dominates the loss. Where
      the classes overlap, catching one more positive costs errors on many negatives, so the fit
      gives up the positive.

  - id: imbalance-lazy-baseline
    difficulty: medium
    tags: [imbalance.majority-bias]
    prompt: >-
      In a test set, 2% of transactions are fraud. A model labels every transaction as genuine. What
      are its accuracy and its balanced accuracy (the mean of the two classes' recalls)?
    options:
      - right: 98% and 50%
      - wrong: 98% and 0%
        note: Zero is the recall on fraud alone, before averaging with the other class.
      - wrong: 98% and 49%
        note: >-
          This averages the accuracy with 0. The recall on genuine transactions is 100%, not 98%.
      - wrong: 50% and 98%
        note: These are swapped. Plain accuracy is the one that the majority class inflates.
    explanation: >-
      The model is right on 98% of rows, but its recalls are 100% and 0%, which average to 50%. Any
      rule that ignores its input scores 50% balanced accuracy on two classes, however uneven they
      are.

  - id: imbalance-weighted-constant
    kind: number
    difficulty: medium
    tags: [imbalance.majority-bias, imbalance.class-weights]
    variables:
      pos: 20..80 step 10
      neg: 600..1500 step 100
      w: [3, 4, 5, 8, 10]
    let:
      p: w * pos / (w * pos + neg)
    prompt: >-
      A training set has <<pos>> positives and <<neg>> negatives. A model with no features outputs
      one probability p for every row. It minimises log loss, with each positive weighted <<w>>
      times as much as a negative. What is p, to three decimals?
    answer: <<p:3>>
    tolerance: 0.002
    explanation: >-
      The best constant is the weighted share of positives: <<w * pos>>/(<<w * pos>> + <<neg>>) =
      <<p:3>>. Set the derivative of −<<w * pos>> ln p − <<neg>> ln(1 − p) to zero to see it. The
      true rate is <<pos / (pos + neg):3>>, so class weights distort predicted probabilities.

  - id: imbalance-name-the-oversampler
    kind: text
    difficulty: easy
    tags: [imbalance.smote]
    prompt: >-
      Which oversampling method, published in 2002 and known by a five-letter acronym, makes
      synthetic minority-class examples instead of copying existing ones?
    answer:
      - SMOTE
      - synthetic minority oversampling technique
      - synthetic minority over-sampling technique
      - synthetic minority oversampling
      - SMOTE algorithm
      - SMOTE oversampling
      - SMOTE (synthetic minority oversampling technique)
      - synthetic minority oversampling technique (SMOTE)
      - SMOTE method
    explanation: >-
      SMOTE is the Synthetic Minority Over-sampling Technique. It places each new example at a
      random point between a minority example and one of its nearest minority neighbours.

  - id: imbalance-synthetic-point
    difficulty: medium
    tags: [imbalance.smote]
    variables:
      a: 3..6
      b: 4..8
      c: 5..9
      d: 1..6
      u: [0.2, 0.3, 0.4, 0.7, 0.8]
    where:
      - c - a >= 2
      - b - d >= 2
    prompt: >-
      SMOTE picks the minority point (<<a>>, <<b>>) and its minority neighbour (<<c>>, <<d>>). It
      draws the random gap <<u>>, measured from the first point. Which synthetic point results?
    options:
      - wrong: (<<a + u * c:1>>, <<b + u * d:1>>)
        note: >-
          This adds a fraction of the neighbour itself, not of the difference between the points.
      - wrong: (<<c + u * (a - c):1>>, <<d + u * (b - d):1>>)
        note: This measures the gap from the neighbour instead of from the first point.
      - wrong: (<<a - u * (c - a):1>>, <<b - u * (d - b):1>>)
        note: 'This steps away from the neighbour: the difference is the wrong way round.'
      - right: (<<a + u * (c - a):1>>, <<b + u * (d - b):1>>)
    explanation: >-
      The new point is (<<a>>, <<b>>) + <<u>> × (<<c - a>>, <<d - b>>) = (<<a + u * (c - a):1>>,
      <<b + u * (d - b):1>>). SMOTE adds a fraction of the vector from the point to its neighbour,
      and gives the result the minority label.

  - id: imbalance-what-smote-guarantees
    kind: multi
    difficulty: medium
    tags: [imbalance.smote, imbalance.smote-weakness]
    prompt: >-
      Standard SMOTE is run on continuous features, with one random gap for each new point. Which
      statements must hold for every synthetic point?
    options:
      - wrong: Its nearest original point belongs to the minority class
        note: A majority point may sit right on the segment between two minority points.
      - right: Each feature is within the minority class's observed range
      - right: It lies in the convex hull of the original minority points
      - wrong: It lies outside the convex hull of the majority points
        note: SMOTE does not look at majority points, so a segment may run straight through them.
    explanation: >-
      Each synthetic point is a weighted average of two minority points, so it stays inside their
      hull and range. SMOTE therefore cannot extrapolate. The majority class plays no part in where
      a point is put.

  - id: imbalance-where-to-resample
    difficulty: easy
    tags: [imbalance.smote-in-folds]
    prompt: >-
      You evaluate a classifier with SMOTE by 5-fold cross-validation. To which data should SMOTE be
      applied?
    options:
      - wrong: The whole data set, before forming the folds
        note: Synthetic training points would then be built from validation points.
      - right: The four training folds, afresh in each round
      - wrong: Each of the five folds, separately
        note: >-
          Nothing crosses between folds, but scores would come from invented points and a false
          class ratio.
      - wrong: The validation fold, before the model is scored
        note: The score must come from real examples at their natural class shares.
    explanation: >-
      Resampling is part of training, so it belongs inside each round and must leave the validation
      fold alone. Validation should consist of real, unseen examples at the real class ratio.

  - id: imbalance-copies-across-the-split
    difficulty: hard
    tags: [imbalance.smote-in-folds]
    prompt: >-
      Features are continuous noise, unrelated to the label, and 5% of rows are positive. Each
      positive is copied until it appears 19 times. The rows are then shuffled and a
      1-nearest-neighbour classifier is scored by 10-fold cross-validation. About what recall on
      positives is reported?
    options:
      - wrong: 5%
        note: >-
          That is about the recall on truly new positives, which this procedure does not measure.
      - wrong: 50%
        note: >-
          The classes are now balanced, but validation positives are not new points to the model.
      - wrong: 90%
        note: That is the share of rows used for training. A single copy among them is enough.
      - right: 100%
    explanation: >-
      Almost every validation positive has an exact copy in the training folds, so reported recall
      is about 100%. The copy is at distance 0 and supplies the right label. On truly new positives
      the recall would be near 5%.

  - id: imbalance-smote-before-splitting
    kind: card
    difficulty: medium
    tags: [imbalance.smote-in-folds]
    prompt: >-
      Give two reasons why running SMOTE before the train/test split makes the test score
      untrustworthy.
    answer: >-
      Synthetic points blend examples that end up on opposite sides of the split, so information
      leaks. The test set also holds invented points at an artificial class ratio, which inflates
      precision.
    explanation: A test set should be real data that played no part in building the training set.

  - id: imbalance-mislabelled-seed
    difficulty: medium
    tags: [imbalance.smote-weakness]
    prompt: >-
      One example deep inside the majority region is wrongly labelled as minority. The true minority
      examples form a distant cluster. What does standard SMOTE do when it starts from the
      mislabelled example?
    options:
      - wrong: It skips the example, as all its closest points are majority
        note: Borderline-SMOTE has such a check. Standard SMOTE does not.
      - right: It adds minority points along lines that cross the majority's territory
      - wrong: It adds minority points between it and the nearby majority points
        note: SMOTE interpolates towards minority neighbours, however far away they are.
      - wrong: It corrects the label by a vote among the example's neighbours
        note: SMOTE adds points. It does not edit existing labels.
    explanation: >-
      SMOTE joins the bad example to its distant minority neighbours, and so multiplies the noise.
      The new points form a bridge through the majority region. Cleaning the labels first limits the
      damage.

  - id: imbalance-overlapping-classes
    kind: card
    difficulty: medium
    tags: [imbalance.smote-weakness]
    prompt: Why can SMOTE make a classifier worse where the two classes overlap?
    answer: >-
      It places new minority points without checking where majority points lie. In the overlap they
      land among majority examples, which blurs the boundary and raises false alarms.
    explanation: >-
      SMOTE assumes that the space between two minority neighbours also belongs to the minority.

  - id: imbalance-undo-undersampling
    kind: number
    difficulty: hard
    tags: [imbalance.undersampling]
    variables:
      k: [4, 5, 10, 20]
      p: [0.5, 0.6, 0.7, 0.75, 0.8, 0.9]
    let:
      real: p / (p + k * (1 - p))
    prompt: >-
      To train a model, you keep every positive but a random 1 in <<k>> of the negatives. The model
      is well calibrated on this sample and gives a case probability <<p>> of being positive. What
      is that probability in the original population, to three decimals?
    answer: <<real:3>>
    tolerance: 0.003
    explanation: >-
      Undersampling multiplied the odds by <<k>>, so the true probability is <<p>>/(<<p>> + <<k>> ×
      <<1 - p>>) = <<real:3>>. Each negative in the sample stands for <<k>> in the population. It is
      the odds that must be divided, not the probability.

  - id: imbalance-raise-minority-recall
    kind: multi
    difficulty: medium
    tags: [imbalance.class-weights, imbalance.undersampling]
    prompt: >-
      A logistic regression misses most of a rare positive class. Which changes typically raise its
      recall on that class?
    options:
      - right: Randomly duplicating positives in the training set
      - right: Randomly dropping negatives from the training set
      - wrong: Randomly dropping negatives from the test set
        note: Recall is computed from the positives alone, and the model has not changed.
      - right: Giving positives a larger weight in the loss
      - right: Lowering the probability needed to predict positive
    explanation: >-
      Reweighting, resampling the training set and lowering the threshold all make the model readier
      to say positive. The usual price is more false alarms, so check precision on untouched
      validation data.

  - id: imbalance-discard-the-majority
    kind: text
    difficulty: easy
    tags: [imbalance.undersampling]
    prompt: >-
      To balance a training set, you discard a random part of the majority class. What is this kind
      of resampling called?
    answer:
      - undersampling
      - under-sampling
      - random undersampling
      - random under-sampling
      - downsampling
      - down-sampling
      - random downsampling
      - majority undersampling
      - majority class undersampling
      - random majority undersampling
      - RUS
      - subsampling
      - random subsampling
      - undersample
      - downsample
      - undersampling the majority class
      - majority downsampling
      - negative downsampling
    explanation: >-
      Undersampling shrinks the majority class until the classes are closer in size. It speeds up
      training but throws information away, so it suits data with majority examples to spare.

  - id: imbalance-weights-move-the-threshold
    kind: number
    difficulty: hard
    tags: [imbalance.majority-bias]
    prompt: >-
      A flexible model $q(x)$ exactly minimises the weighted log loss $-E[9 y \ln q(x) + (1 - y)
      \ln(1 - q(x))]$, with $y \in \{0, 1\}$. It predicts positive when $q(x) > 0.75$. This is the
      same as predicting positive when the true $P(y = 1 \mid x)$ exceeds which value? Give two
      decimals.
    answer: '0.25'
    tolerance: 0.005
    explanation: >-
      The minimiser has odds 9 times the true odds. A cut at q = 0.75 is a cut at odds of 3, so at
      true odds of 1/3, which is a probability of 0.25. For a flexible model, class weights do no
      more than move the threshold.

  - id: imbalance-smote-shrinks-variance
    kind: number
    difficulty: hard
    tags: [imbalance.smote, imbalance.smote-weakness]
    prompt: >-
      A feature has variance 12 in the minority class. Suppose that SMOTE's base point $X$ and its
      neighbour $X'$ behave as independent draws from that class, as is nearly so for one feature
      among very many. A synthetic value is $Z = X + U(X' - X)$, with $U$ uniform on $[0, 1]$ and
      independent of both. What is $\mathrm{Var}(Z)$?
    answer: '8'
    tolerance: 0.05
    explanation: >-
      Given U, the mean is unchanged and the variance is 12((1 − U)² + U²), and each square averages
      1/3. So the variance is 12 × 2/3 = 8. Synthetic points are less spread out than real ones.

  - id: imbalance-precision-after-rebalancing
    kind: number
    difficulty: medium
    tags: [imbalance.majority-bias, imbalance.smote-in-folds]
    prompt: >-
      A test set was balanced by discarding negatives at random. On it, a classifier has precision
      0.9 and recall 0.72. In real use there are 36 negatives for every positive, and the
      distribution within each class is the same. What precision should you expect there? Give two
      decimals.
    answer: '0.20'
    tolerance: 0.005
    explanation: >-
      Precision 0.9 means 1 false alarm for every 9 hits, and 36 times as many negatives make that
      36 for every 9. The precision is 9/45 = 0.2. Recall is unaffected, as it concerns the
      positives alone.

  - id: imbalance-undersampled-intercept
    difficulty: hard
    tags: [imbalance.majority-bias]
    prompt: >-
      In a population, $\ln(P(y = 1 \mid x) / P(y = 0 \mid x)) = \beta_0 + \beta^\top x$ holds
      exactly. You keep every positive and, independently of $x$, each negative with probability
      0.1. You fit an unpenalised logistic regression to a very large sample of this kind. What does
      the fit approach?
    options:
      - wrong: Intercept 10β₀, with slopes β/10
        note: The sampling does not depend on x, so it cannot change how the log-odds vary with x.
      - wrong: Intercept β₀, with slopes 10β
        note: A factor on the odds is a shift in the log-odds, not a rescaling.
      - right: Intercept β₀ + ln 10, with slopes β
      - wrong: Intercept β₀ − ln 10, with slopes 10β
        note: Discarding negatives raises the odds of a positive, and by the same factor at every x.
    explanation: >-
      At every x, the sampling multiplies the odds of a positive by 10. That adds ln 10 to the
      log-odds and leaves the slopes alone. Subtracting it afterwards restores the population's
      probabilities.

  - id: imbalance-bayes-recall
    difficulty: hard
    tags: [imbalance.majority-bias]
    prompt: >-
      Negatives have $x \sim N(0, 1)$ and positives have $x \sim N(2, 1)$. The prior odds against a
      positive are $e^4$ to 1, or about 55 to 1. A classifier knows all this and maximises accuracy.
      With $\Phi$ the standard normal distribution function, what is its recall on positives?
    options:
      - wrong: Φ(0), exactly 0.50
        note: At x = 2 the likelihood ratio is e², which is still short of the prior odds.
      - right: Φ(−1), about 0.16
      - wrong: Φ(1), about 0.84
        note: This puts the threshold at the midpoint, which suits equal priors.
      - wrong: Φ(2), about 0.98
        note: This puts the threshold at 0. A rare class moves it up from the midpoint, not down.
    explanation: >-
      The log likelihood ratio is 2x − 2, and it must exceed 4, so the threshold is x = 3. That is
      one standard deviation above the positives' mean. Low recall on a rare class can be optimal
      for accuracy, even with a perfect model.

  - id: imbalance-balanced-accuracy-cut
    kind: number
    difficulty: hard
    tags: [imbalance.majority-bias]
    prompt: >-
      A population has 9 negatives for every positive, and a model outputs the true $p(x) = P(y = 1
      \mid x)$. You predict positive when $p(x) > t$. Which $t$ maximises the balanced accuracy
      $\frac{1}{2}(\mathrm{TPR} + \mathrm{TNR})$, whatever the distribution of $x$? Give two
      decimals.
    answer: '0.10'
    tolerance: 0.004
    explanation: >-
      Calling x positive gains in proportion to p/0.1 and loses in proportion to (1 − p)/0.9. The
      gain is larger exactly when p > 0.1. Balanced accuracy is best with the threshold at the
      prevalence.

  - id: imbalance-leak-in-oversampling
    difficulty: medium
    tags: [imbalance.smote-in-folds]
    prompt: |-
      One row in ten is positive. Why does this overstate the recall on new data?

      ```python
      pos = df[df.y == 1]
      big = pd.concat([df] + [pos] * 8)
      tr, te = train_test_split(big)
      m = DecisionTreeClassifier()
      m.fit(tr[cols], tr.y)
      pred = m.predict(te[cols])
      print(recall_score(te.y, pred))
      ```
    options:
      - wrong: The negatives are now heavily outnumbered
        note: Nine copies of each positive make the classes equal in size.
      - wrong: The split is not stratified by the label
        note: Stratifying would balance the two parts, and leave the score as inflated.
      - wrong: Recall rises with the share of positives tested
        note: Recall is computed among the positives alone, so their share does not enter it.
      - right: Copies of one positive land on both sides
    explanation: >-
      Nearly every test positive has an identical copy in the training set, which the tree has
      memorised. Split first, then oversample the training part only.

  - id: imbalance-dummy-scores
    difficulty: easy
    tags: [imbalance.majority-bias, metrics.accuracy-paradox]
    prompt: |-
      Which two scores does this baseline get?

      ```python
      y = [0] * 9 + [1]
      p = [0] * 10
      print(accuracy_score(y, p),
            balanced_accuracy_score(y, p))
      ```
    options:
      - right: '`0.9 0.5`'
      - wrong: '`0.9 0.9`'
        note: That weights each class's recall by its size, which is plain accuracy again.
      - wrong: '`0.9 0.0`'
        note: Balanced accuracy also counts the majority class, whose recall is 1.
      - wrong: '`0.9 0.45`'
        note: That averages the two precisions, 0.9 and 0, in place of the recalls.
    explanation: >-
      Nine rows of ten are right, but balanced accuracy averages the recalls of the two classes: (1
      + 0)/2. Any constant prediction scores 0.5 on it with two classes, however rare one of them
      is.

  - id: imbalance-threshold-from-bars
    kind: number
    difficulty: medium
    tags: [imbalance.majority-bias, metrics.f1]
    prompt: >-
      The bars count validation cases in score bands of width 0.2. Cases that score above a
      threshold are flagged. What is the highest F1 that a threshold of 0.2, 0.4, 0.6 or 0.8 gives?
      Give two decimals.

      ![Counts of negative and positive cases in five bands of score](figures/score-counts.png)
    answer: 0.57
    tolerance: 0.01
    explanation: >-
      At 0.6 there are 40 true positives, 50 false positives and 10 misses, so F1 = 80/(80 + 50 +
      10) = 0.57. The thresholds 0.2, 0.4 and 0.8 give 0.21, 0.37 and 0.50. Accuracy would prefer
      0.8, as the many negatives dominate it.
