topic: metrics
name: Evaluation metrics
area: Data and evaluation
aliases:
  - evaluation
  - evaluation metrics
  - precision
  - recall
  - f1
  - accuracy
  - roc
  - auc
  - confusion matrix
questions:
  - id: metrics-share-caught
    difficulty: easy
    tags: [metrics.recall]
    prompt: >-
      A bank treats fraud as the positive class and asks: "Of all the fraud that really happened,
      what share did the model flag?" Which metric answers this?
    options:
      - wrong: Precision
        note: Precision starts from the flagged cases and asks what share were really fraud.
      - wrong: Specificity
        note: Specificity is the share of honest transactions that were left unflagged.
      - right: Recall
      - wrong: Accuracy
        note: >-
          Accuracy is the share of all transactions, honest or not, that were classified correctly.
    explanation: >-
      Recall is the share of actual positives that the model finds: TP/(TP + FN). It is also called
      sensitivity or the true positive rate. Flagging everything gives a recall of 1, so read it
      together with precision.

  - id: metrics-roc-axes
    difficulty: easy
    tags: [metrics.roc-curve]
    prompt: As a classifier's decision threshold is varied, what does its ROC curve plot?
    options:
      - wrong: Positive predictive value against true positive rate
        note: >-
          That is the precision–recall curve: positive predictive value is another name for
          precision.
      - wrong: True positive rate against false negative rate
        note: These two sum to 1, so every classifier would give the same straight line.
      - right: True positive rate against false positive rate
      - wrong: Overall accuracy against the threshold value
        note: >-
          The threshold picks a point on the ROC curve but is not an axis, and neither is accuracy.
    explanation: >-
      An ROC curve plots the true positive rate against the false positive rate, with one point for
      each threshold. The rates are TP/(TP + FN) and FP/(FP + TN). Lowering the threshold moves the
      point from (0, 0) towards (1, 1).

  - id: metrics-f1-from-counts
    difficulty: medium
    tags: [metrics.f1, metrics.precision, metrics.recall, metrics.confusion-matrix]
    prompt: >-
      A classifier gives 30 true positives, 10 false positives, 30 false negatives and 130 true
      negatives. What is its F1 score for the positive class?
    options:
      - right: "0.600"
      - wrong: "0.625"
        note: This is the arithmetic mean of precision and recall. F1 is their harmonic mean.
      - wrong: "0.800"
        note: This is the accuracy, 160/200. F1 makes no use of true negatives.
      - wrong: "0.750"
        note: This is the precision alone. F1 also reflects the recall of 0.5.
    explanation: >-
      Precision is 30/40 = 0.75 and recall is 30/60 = 0.5, so F1 = 2 × 0.75 × 0.5/(0.75 + 0.5) =
      0.6. Straight from the counts, F1 = 2TP/(2TP + FP + FN) = 60/100. The harmonic mean leans
      towards the weaker of the two values.

  - id: metrics-auc-from-scores
    difficulty: medium
    tags: [metrics.auc]
    prompt: >-
      A model scores three positive examples 0.9, 0.6 and 0.35, and four negative examples 0.8, 0.4,
      0.3 and 0.1. A higher score means more likely positive. What is its ROC AUC, to two decimals?
    options:
      - right: "0.75"
      - wrong: "0.71"
        note: This is the accuracy at threshold 0.5, namely 5/7. AUC covers all thresholds.
      - wrong: "0.67"
        note: >-
          This is the recall at threshold 0.5, which is one coordinate of one point on the curve.
      - wrong: "0.25"
        note: This is the share of pairs ranked the wrong way round, 1 − AUC.
    explanation: >-
      AUC is the share of positive–negative pairs in which the positive scores higher, here 9 of 12.
      The positive at 0.9 beats all 4 negatives, the one at 0.6 beats 3, and the one at 0.35 beats
      2. The order of the scores is all that matters.

  - id: metrics-matrix-name
    kind: text
    difficulty: easy
    tags: [metrics.confusion-matrix]
    prompt: >-
      What is the name of the table that counts a classifier's results for each pair of actual class
      and predicted class?
    answer:
      - confusion matrix
      - confusion matrices
      - confusion table
      - error matrix
      - table of confusion
      - confusion
      - contingency table
      - contingency matrix
    explanation: >-
      A confusion matrix sets actual classes against predicted ones. Its diagonal counts the correct
      predictions. Sources differ on which axis is which, so read the labels first.

  - id: metrics-sklearn-layout
    difficulty: medium
    tags: [metrics.confusion-matrix]
    prompt: >-
      For labels 0 (negative) and 1 (positive), scikit-learn's `confusion_matrix` puts actual
      classes in rows and predictions in columns, with 0 first. It returns `[[50, 8], [3, 39]]`. How
      many false negatives are there?
    options:
      - wrong: '8'
        note: 'These are actual 0s predicted as 1: the false positives.'
      - wrong: '11'
        note: This counts both kinds of mistake.
      - wrong: '50'
        note: 'These are actual 0s predicted as 0: the true negatives.'
      - right: '3'
    explanation: >-
      A false negative is an actual 1 predicted as 0, which is the second row and first column: 3.
      With this ordering the layout is [[TN, FP], [FN, TP]].

  - id: metrics-type-one
    difficulty: easy
    tags: [metrics.false-positive]
    prompt: >-
      A spam filter treats spam as the positive class, so its null hypothesis is that a message is
      genuine. Which event is a type I error?
    options:
      - wrong: A spam message is sent to the spam folder
        note: That is a true positive.
      - wrong: A genuine message is delivered to the inbox
        note: That is a true negative.
      - right: A genuine message is sent to the spam folder
      - wrong: A spam message is delivered to the inbox
        note: That is a false negative, or type II error.
    explanation: >-
      A type I error is a false positive: the alarm is raised when nothing is wrong. In testing
      terms, a true null hypothesis is rejected.

  - id: metrics-false-alarms
    kind: number
    difficulty: medium
    tags: [metrics.false-positive, metrics.confusion-matrix]
    variables:
      n: [2000, 4000, 6000, 10000]
      prev: [5, 10, 20]
      sens: [70, 75, 80, 85]
      spec: [90, 92, 94, 95, 97]
    let:
      well: n * (100 - prev) / 100
      fp: well * (100 - spec) / 100
    prompt: >-
      Of <<n>> people screened, <<prev>>% have a disease. The test has sensitivity <<sens>>% and
      specificity <<spec>>%. How many false positives should you expect?
    answer: <<fp>>
    explanation: >-
      False positives come from the <<well>> healthy people, of whom <<100 - spec>>% are flagged:
      <<fp>>. The false positive rate is 1 − specificity. Sensitivity concerns the people who are
      ill and plays no part.

  - id: metrics-precision-from-table
    difficulty: easy
    tags: [metrics.precision, metrics.confusion-matrix]
    variables:
      tp: [20, 30, 40, 60]
      fp: [10, 15, 25]
      fn: [4, 8, 12, 35]
      tn: [110, 130, 170]
    where:
      - abs(tp / (tp + fn) - (tp + tn) / (tp + tn + fp + fn)) > 0.004
      - abs(tp / (tp + fn) - tn / (tn + fp)) > 0.004
      - abs(tp / (tp + fp) - (tp + tn) / (tp + tn + fp + fn)) > 0.004
      - abs(tn / (tn + fp) - (tp + tn) / (tp + tn + fp + fn)) > 0.004
    prompt: |-
      What is this classifier's precision for the positive class?

      | | Predicted + | Predicted − |
      |---|---|---|
      | Actual + | <<tp>> | <<fn>> |
      | Actual − | <<fp>> | <<tn>> |
    options:
      - right: <<tp / (tp + fp):3>>
      - wrong: <<tp / (tp + fn):3>>
        note: This divides by the actual positives, which gives the recall.
      - wrong: <<(tp + tn) / (tp + tn + fp + fn):3>>
        note: This is the accuracy, which counts the true negatives too.
      - wrong: <<tn / (tn + fp):3>>
        note: This is the specificity, the share of actual negatives that were cleared.
    explanation: >-
      Precision is the share of predicted positives that are right: <<tp>>/(<<tp>> + <<fp>>) =
      <<tp / (tp + fp):3>>. It uses the “Predicted +” column alone.

  - id: metrics-search-recall
    kind: number
    difficulty: medium
    tags: [metrics.recall]
    variables:
      got: [30, 40, 50, 60]
      junk: [10, 12, 15, 18]
      missed: [6, 20, 24, 30, 45]
    let:
      hit: got - junk
      r: hit / (hit + missed)
    where:
      - abs(r - hit / got) > 0.03
      - abs(r - got / (got + missed)) > 0.03
    prompt: >-
      A search engine returns <<got>> documents, of which <<junk>> are irrelevant. It fails to
      return another <<missed>> that are relevant. What is its recall, to two decimals?
    answer: <<r:2>>
    tolerance: 0.006
    explanation: >-
      Recall is the share of relevant documents returned: <<hit>>/(<<hit>> + <<missed>>) = <<r:2>>.
      The hits are <<got>> − <<junk>> = <<hit>>. Dividing them by <<got>> instead would give the
      precision.

  - id: metrics-true-negative-rate
    kind: text
    difficulty: easy
    tags: [metrics.specificity]
    prompt: >-
      Which one-word metric is TN/(TN + FP), the share of actual negatives that a classifier labels
      negative?
    answer:
      - specificity
      - selectivity
      - true negative rate
      - TNR
      - true negative rate (TNR)
      - specificity (true negative rate)
    explanation: >-
      Specificity, or the true negative rate, is the share of actual negatives that are cleared. One
      minus specificity is the false positive rate.

  - id: metrics-ppv
    kind: text
    difficulty: easy
    tags: [metrics.precision]
    prompt: >-
      A doctor asks for a test's positive predictive value: the share of positive results that are
      correct. What is this metric usually called in machine learning?
    answer:
      - precision
      - precision score
    explanation: >-
      Positive predictive value is precision, TP/(TP + FP). It answers the question of someone who
      has just received a positive result: how far can I trust it?

  - id: metrics-favour-precision
    difficulty: medium
    tags: [metrics.error-costs]
    prompt: >-
      A system deletes posts that it flags as abusive, with no appeal. Deleting an innocent post is
      judged far worse than missing an abusive one. With abusive as the positive class, which metric
      most needs to be high?
    options:
      - right: Precision
      - wrong: Recall
        note: >-
          Recall counts missed abuse, the cheaper mistake here. Deleting every post would maximise
          it.
      - wrong: Accuracy
        note: Accuracy treats the two kinds of mistake as equally bad.
      - wrong: Negative predictive value
        note: That measures how clean the surviving posts are, so it tracks missed abuse.
    explanation: >-
      When false positives are the costly mistake, precision matters most. It is the share of
      deleted posts that deserved it. Keep a floor on recall too, or the system can look good by
      deleting almost nothing.

  - id: metrics-cost-threshold
    difficulty: medium
    tags: [metrics.error-costs]
    variables:
      a: [2, 3, 4, 5]
      b: [12, 15, 16, 20, 25, 35]
    prompt: >-
      A model gives calibrated probabilities p that a part is faulty. Scrapping a good part costs
      <<a>> units, shipping a faulty one costs <<b>>, and correct decisions cost nothing. Above what
      p does scrapping have the lower expected cost?
    options:
      - wrong: <<b / (a + b):3>>
        note: This swaps the costs. When misses are dear, the threshold should fall.
      - wrong: <<a / b:3>>
        note: This is the threshold for the odds p/(1 − p), not for p.
      - wrong: <<0.5:3>>
        note: One half is the best threshold when both mistakes cost the same.
      - right: <<a / (a + b):3>>
    explanation: >-
      Scrap when <<b>>p exceeds <<a>>(1 − p), which means p > <<a>>/<<a + b>> = <<a / (a + b):3>>.
      Those are the expected costs of shipping and of scrapping. The dearer a miss is, the less
      evidence it takes to act.

  - id: metrics-lower-threshold
    kind: multi
    difficulty: medium
    tags: [metrics.recall, metrics.precision, metrics.roc-curve]
    prompt: >-
      On a fixed test set with both classes, you lower a classifier's threshold, so that more
      examples are predicted positive. Which of these can never decrease as a result?
    options:
      - right: Recall
      - right: False positive rate
      - wrong: Precision
        note: >-
          It falls if the newly flagged examples are less often positive than those flagged before.
      - wrong: Specificity
        note: It falls whenever a negative example is newly flagged.
      - wrong: Accuracy
        note: It falls if the newly flagged examples hold more negatives than positives.
    explanation: >-
      TP and FP can only grow while the class totals stay fixed, so recall and the false positive
      rate cannot fall. Precision has a changing denominator and can move either way.

  - id: metrics-f1-from-rates
    kind: number
    difficulty: medium
    tags: [metrics.f1]
    variables:
      p: 0.2..0.9
      r: 0.2..0.9
    let:
      f: 2 * p * r / (p + r)
    where:
      - abs(p - r) > 0.35
    prompt: >-
      A classifier has precision <<p>> and recall <<r>>. What is its F1 score, to two decimals?
    answer: <<f:2>>
    tolerance: 0.006
    explanation: >-
      F1 = 2PR/(P + R) = <<2 * p * r>>/<<p + r>> = <<f:2>>. That is below the plain average of
      <<(p + r) / 2>>, because F1 leans towards the weaker value.

  - id: metrics-why-harmonic
    difficulty: easy
    tags: [metrics.harmonic-mean]
    prompt: >-
      Why does F1 combine precision and recall by their harmonic mean rather than their arithmetic
      mean?
    options:
      - right: A high value of one cannot hide a very low value of the other
      - wrong: It brings the number of true negatives into the final score
        note: Neither precision nor recall uses true negatives, so no mean of them does.
      - wrong: It gives recall more weight than precision, as misses cost more
        note: F1 is symmetric in the two. F₂ is the version that favours recall.
      - wrong: It makes the score independent of the decision threshold
        note: Precision and recall both change with the threshold, and so does F1.
    explanation: >-
      The harmonic mean stays close to the smaller of two values. With recall 1 and precision 0.01,
      the arithmetic mean is about 0.5 but F1 is about 0.02.

  - id: metrics-f1-bounds
    kind: multi
    difficulty: hard
    tags: [metrics.harmonic-mean, metrics.f1]
    prompt: >-
      Precision P and recall R are both above zero. Which statements about the F1 score hold for all
      such P and R?
    options:
      - right: It is unchanged if P and R are swapped
      - wrong: It is at most P × R
        note: With P = R = 0.5, F1 is 0.5 and the product is 0.25.
      - right: It is at least min(P, R)
      - right: It is at most √(PR)
      - right: It is below 2 × min(P, R)
    explanation: >-
      F1 is a harmonic mean, so it is symmetric and lies between the smaller value and the geometric
      mean. It also equals 2 × min × max/(min + max), and max/(min + max) is below 1, so it never
      reaches twice the smaller value.

  - id: metrics-ignore-true-negatives
    kind: multi
    difficulty: medium
    tags: [metrics.f1, metrics.confusion-matrix]
    prompt: >-
      You add 10,000 easy negatives to a test set, and the classifier labels them all correctly. It
      made mistakes of both kinds before. Which metrics stay exactly the same?
    options:
      - wrong: False positive rate
        note: FP is now divided by far more negatives, so the rate falls.
      - right: Precision
      - right: Recall
      - right: F1 score
      - wrong: Accuracy
        note: The added examples are all correct, so accuracy rises.
    explanation: >-
      Only TN has changed, and precision, recall and F1 do not use it. That makes them useful where
      negatives are plentiful and mostly trivial, as in search.

  - id: metrics-majority-baseline
    kind: number
    difficulty: medium
    tags: [metrics.accuracy-paradox]
    variables:
      a: 300..600 step 50
      b: 30..70 step 10
      c: [15, 20, 25]
    let:
      base: a / (a + b + c)
    prompt: >-
      A test set has <<a>> healthy leaves, <<b>> with rust and <<c>> with blight. What is the
      highest accuracy that a classifier can get by giving every leaf the same label? Give a
      proportion to two decimals.
    answer: <<base:2>>
    tolerance: 0.006
    explanation: >-
      Calling every leaf healthy scores <<a>>/<<a + b + c>> = <<base:2>>, without finding any
      disease. Judge a model's accuracy against this majority-class baseline, not against one in
      three.

  - id: metrics-high-accuracy
    difficulty: medium
    tags: [metrics.accuracy-paradox]
    prompt: >-
      One transaction in 200 is fraudulent. A fraud detector is 99.5% accurate. Going by these
      figures alone, what is the full range of possible values for the share of fraud that it
      catches?
    options:
      - right: From 0% to 100%
      - wrong: From 99.5% to 100%
        note: This takes accuracy for recall. Accuracy is dominated by the honest transactions.
      - wrong: From 50% to 100%
        note: This assumes that at most half of the mistakes are misses. All of them could be.
      - wrong: From 0% to 0.5%
        note: 0.5% is the share of transactions that are fraud, not a ceiling on recall.
    explanation: >-
      Calling every transaction honest is also 99.5% accurate, and catches nothing. At the other
      extreme, every mistake is a false alarm and all the fraud is caught. When one class is rare,
      ask for its precision and recall.

  - id: metrics-balanced-accuracy
    kind: card
    difficulty: easy
    tags: [metrics.accuracy-paradox]
    prompt: >-
      What is balanced accuracy, and what does it give a binary classifier that always predicts the
      majority class?
    answer: >-
      It is the mean of the recalls of the classes: (sensitivity + specificity)/2 for two classes.
      Always predicting the majority gives (0 + 1)/2 = 0.5, however skewed the data are.
    explanation: >-
      Balanced accuracy gives each class an equal say. Plain accuracy weights each class's recall by
      its size.

  - id: metrics-roc-point
    difficulty: medium
    tags: [metrics.roc-curve]
    variables:
      pos: [50]
      tp: [30, 35, 42, 45]
      neg: [200, 400]
      fp: [12, 20, 24, 40]
    where:
      - abs(fp / neg + tp / pos - 1) > 0.01
    prompt: >-
      At one threshold, a classifier flags <<tp>> of the <<pos>> actual positives and <<fp>> of the
      <<neg>> actual negatives. Which point (x, y) does this give on a standard ROC plot?
    options:
      - wrong: (<<fp / (tp + fp):2>>, <<tp / pos:2>>)
        note: >-
          This divides the false positives by all flagged cases instead of by the actual negatives.
      - wrong: (<<1 - fp / neg:2>>, <<tp / pos:2>>)
        note: This x is the specificity. The standard plot uses 1 − specificity.
      - right: (<<fp / neg:2>>, <<tp / pos:2>>)
      - wrong: (<<tp / pos:2>>, <<fp / neg:2>>)
        note: The axes are swapped. The false positive rate goes along x.
    explanation: >-
      The point is (FPR, TPR) = (<<fp>>/<<neg>>, <<tp>>/<<pos>>) = (<<fp / neg:2>>, <<tp / pos:2>>).
      Each rate divides by the size of an actual class.

  - id: metrics-auc-meaning
    difficulty: easy
    tags: [metrics.auc]
    prompt: A classifier has ROC AUC 0.8, and no two scores are tied. What happens 80% of the time?
    options:
      - wrong: A random positive gets a score above one half
        note: That is recall at one threshold. AUC depends on the order of scores, not their size.
      - right: A random positive outscores a random negative
      - wrong: A random example is classified correctly
        note: That is accuracy, which depends on a threshold.
      - wrong: A random flagged example turns out to be positive
        note: That is precision, which depends on a threshold.
    explanation: >-
      AUC is the share of positive–negative pairs in which the positive scores higher. Perfect
      ranking gives 1, and ranking by chance gives 0.5.

  - id: metrics-auc-invariance
    kind: multi
    difficulty: hard
    tags: [metrics.auc]
    prompt: >-
      A model's scores s lie strictly between 0 and 1, and its ROC AUC on a test set is 0.83. Which
      changes are certain to leave the AUC at 0.83?
    options:
      - right: Replacing every score s by s²
      - right: Including every negative example twice
      - right: Replacing s by 1 − s and also swapping the class labels
      - wrong: Rounding every score to 0 or 1
        note: This creates ties and discards most of the ranking.
      - wrong: Adding 0.1 to the scores of the positives
        note: This can lift positives above negatives that used to beat them.
    explanation: >-
      AUC depends on nothing but the share of positive–negative pairs that are in the right order.
      Squaring keeps the order, duplicating negatives keeps the share, and reversing both scores and
      labels cancels out.

  - id: metrics-auc-of-hard-labels
    difficulty: medium
    tags: [metrics.auc, metrics.roc-curve]
    variables:
      t: [0.6, 0.7, 0.8, 0.9]
      f: [0.1, 0.2, 0.3, 0.4]
    let:
      auc: (1 + t - f) / 2
    prompt: >-
      A classifier outputs only 0 or 1, with true positive rate <<t>> and false positive rate <<f>>.
      Its ROC curve joins its one operating point to (0, 0) and (1, 1) by straight lines. What is
      the area under it?
    options:
      - wrong: <<t * (1 - f):3>>
        note: This is the rectangle below and right of the point. It omits both triangles.
      - wrong: <<t - f:3>>
        note: This is Youden's index, the height of the point above the diagonal.
      - wrong: <<(1 - f) * (1 + t) / 2:3>>
        note: This is the trapezium right of the point. It omits the triangle on the left.
      - right: <<auc:3>>
    explanation: >-
      The area is (1 + TPR − FPR)/2 = <<auc:3>>. It is a triangle of area <<f>> × <<t>>/2 plus a
      trapezium of area <<1 - f>> × (<<t>> + 1)/2.

  - id: metrics-pr-chance
    difficulty: medium
    tags: [metrics.pr-baseline]
    variables:
      k: [3, 4, 7, 9, 19, 24, 49]
    prompt: >-
      A large test set has <<k>> negatives for every positive. A model gives out scores at random.
      About what area under the precision–recall curve should it get?
    options:
      - wrong: <<k / (k + 1):3>>
        note: This is the share of negatives, the accuracy of always predicting negative.
      - wrong: <<1:3>>
        note: An area of 1 needs every positive to outscore every negative.
      - right: <<1 / (k + 1):3>>
      - wrong: <<0.5:3>>
        note: That is the chance level of ROC AUC, whatever the class ratio.
    explanation: >-
      Random scores give a precision equal to the share of positives, 1/<<k + 1>>, at every recall.
      The curve is about flat, so its area is about <<1 / (k + 1):3>>.

  - id: metrics-pr-across-sets
    difficulty: medium
    tags: [metrics.pr-baseline]
    prompt: >-
      Model A has PR AUC 0.30 on a large test set with 1% positives. Model B has PR AUC 0.40 on a
      large test set with 40% positives. How does each compare with random scoring?
    options:
      - wrong: A is about at chance, and B is far above chance
        note: A scores thirty times its chance level, and B scores no more than its own.
      - right: A is far above chance, and B is about at chance
      - wrong: Both are below chance, and A is further below it
        note: This takes chance to be 0.5, which is true of ROC AUC but not of PR AUC.
      - wrong: Both are above chance, and B is further above it
        note: This takes chance to be 0. Random scoring already gets 0.40 on B's data.
    explanation: >-
      The chance level of PR AUC is the share of positives: 0.01 for A and 0.40 for B. Raw PR AUCs
      from data sets with different class ratios cannot be compared directly.

  - id: metrics-precision-from-roc
    kind: number
    difficulty: medium
    tags: [metrics.pr-vs-roc, metrics.precision]
    variables:
      t: [0.7, 0.8, 0.9]
      f: [0.01, 0.02, 0.03, 0.05]
      k: [200, 300, 500]
    let:
      p: t / (t + k * f)
    where:
      - t / (k * f) - p > 0.002
    prompt: >-
      A detector works at the ROC point with true positive rate <<t>> and false positive rate <<f>>.
      In use, it meets <<k>> negatives for every positive. What is its precision, to three decimals?
    answer: <<p:3>>
    tolerance: 0.001
    explanation: >-
      For each positive there are <<t>> true alarms and <<k * f>> false ones on average, so
      precision is <<p:3>>. That is <<t>>/(<<t>> + <<k>> × <<f>>). A false positive rate that looks
      tiny on an ROC plot can still swamp rare positives.

  - id: metrics-when-pr
    kind: card
    difficulty: medium
    tags: [metrics.pr-vs-roc]
    prompt: >-
      When positives are very rare, why can an ROC curve look excellent while the precision–recall
      curve looks poor?
    answer: >-
      The false positive rate divides false alarms by the huge number of negatives, so it stays
      small. Precision compares those same false alarms with the few true positives, and so shows
      that most alerts are wrong.
    explanation: >-
      ROC rates are computed within each class, so they ignore the class ratio. Precision depends on
      it.

  - id: metrics-micro-macro
    kind: card
    difficulty: easy
    tags: [metrics.averaging]
    prompt: >-
      In a multi-class problem with one label and one prediction per example, how do macro- and
      micro-averaged F1 differ, and which of them equals accuracy?
    answer: >-
      Macro F1 averages the per-class F1 scores, so a rare class counts as much as a common one.
      Micro F1 pools TP, FP and FN over all classes first. It equals accuracy, since each mistake is
      one FP and one FN.
    explanation: >-
      Macro averaging weights classes equally, and micro averaging weights examples equally. A macro
      score far below the micro score points to weak rare classes.

  - id: metrics-miss-is-costly
    kind: card
    difficulty: easy
    tags: [metrics.error-costs]
    prompt: >-
      A cheap first screening test sends everyone it flags for a harmless, accurate second test.
      Should it favour precision or recall, and why is that metric not enough by itself?
    answer: >-
      Recall, because a missed case is lost while a false alarm is cleared by the second test. But
      flagging everyone gives perfect recall, so also demand some minimum precision or specificity.
    explanation: >-
      Choose the metric that counts the costly mistake. Then constrain the other mistake, so that a
      trivial rule cannot win.

  - id: metrics-lowest-auc
    difficulty: hard
    tags: [metrics.auc]
    prompt: >-
      A scoring classifier is evaluated on a large test set, with no tied scores. At one threshold
      it has true positive rate $0.8$ and false positive rate $0.3$. Nothing else is known about the
      scores, and in particular the ROC curve need not be concave. Let $\mathrm{AUC} = P(s^+ >
      s^-)$, where $s^+$ and $s^-$ are the scores of a random positive and an independent random
      negative. What is the full range of possible values of the AUC?
    options:
      - wrong: '0.56 to 1.00'
        note: Missed positives always rank below the false alarms.
      - wrong: '0.75 to 0.94'
        note: That lower end assumes a concave curve.
      - right: '0.56 to 0.94'
      - wrong: '0.75 to 1.00'
        note: The curve may sag below its chords, and some pairs are surely ordered wrongly.
    explanation: >-
      Pairs on opposite sides of the threshold are settled, and the rest can go either way. A share
      0.8 × 0.7 = 0.56 is surely ordered rightly, and 0.2 × 0.3 = 0.06 surely wrongly.

  - id: metrics-best-f1-threshold
    difficulty: hard
    tags: [metrics.f1]
    prompt: >-
      A model's scores are calibrated and take three values. In a very large population, 10% of
      cases score $0.9$, 30% score $0.4$ and 60% score $0.1$. You flag every case whose score is at
      least a threshold $t$, and measure $F_1 = 2PR/(P + R)$ for the positive class, where $P$ is
      precision and $R$ is recall over the whole population. With $t$ chosen to maximise it, what is
      the highest $F_1$ that can be reached, to two decimals?
    options:
      - right: '0.63'
      - wrong: '0.49'
        note: That uses t = 0.5, which is best for accuracy but not for F1.
      - wrong: '0.53'
        note: That is the precision at the best threshold.
      - wrong: '0.43'
        note: That flags every case.
    explanation: >-
      Calibration gives positive masses of 0.09, 0.12 and 0.06, so 0.27 in all. F1 is twice the true
      positives over flagged plus actual positives. The three cuts give 0.18/0.37, 0.42/0.67 and
      0.54/1.27, and the second is the best.

  - id: metrics-pooling-two-sites
    kind: multi
    difficulty: hard
    tags: [metrics.averaging]
    prompt: >-
      A classifier is tested at two sites, each with both classes and at least one true positive.
      For a metric $m$, write $m_1$ and $m_2$ for its values at the sites, and $m_{12}$ for its
      value when the two test sets are pooled. The scores and the threshold are unchanged by
      pooling, but the sites may differ in size, prevalence and score distribution. For which
      metrics must $\min(m_1, m_2) \le m_{12} \le \max(m_1, m_2)$ hold?
    options:
      - right: Precision
      - wrong: Balanced accuracy
        note: >-
          Pooled recall and pooled specificity weight the sites differently, so both can lean to the
          better site.
      - right: F1 score
      - right: Specificity
      - wrong: ROC AUC
        note: >-
          Two perfect sites pool imperfectly if one's negatives outscore the other's positives.
    explanation: >-
      A ratio of two counts that add across sites pools to a weighted mean of the sites' ratios.
      That covers precision, specificity and F1 = 2TP/(2TP + FP + FN). AUC gains new pairs across
      sites, and balanced accuracy mixes two different weightings.

  - id: metrics-accuracy-from-rates
    difficulty: medium
    tags: [metrics.confusion-matrix]
    prompt: >-
      On one test set, a binary classifier has precision 0.6, recall 0.75 and accuracy 0.85. What is
      its specificity, to three decimals?
    options:
      - right: '0.875'
      - wrong: '0.700'
        note: That is the share of all cases that are true negatives.
      - wrong: '0.933'
        note: That is the share of negative predictions that are right.
      - wrong: '0.950'
        note: >-
          That assumes equal classes, so that accuracy is the mean of recall and specificity.
    explanation: >-
      Take 3 true positives, so that precision gives 2 false positives and recall gives 1 miss.
      Those 3 errors are 15% of the set, so it has 20 cases and 14 true negatives. Specificity is
      14/16.

  - id: metrics-auc-with-noisy-labels
    difficulty: hard
    tags: [metrics.auc]
    prompt: >-
      A scorer has $\mathrm{AUC} = 0.9$ against the true labels, and its scores are continuous. In a
      very large test set, 20% of cases are truly positive. Half of the true positives, chosen
      independently of their scores, are wrongly recorded as negative. All the true negatives are
      recorded correctly. The AUC is now computed from the same scores, but against the recorded
      labels $\tilde{y}$. What value does it take, to three decimals?
    options:
      - wrong: '0.900'
        note: The recorded negatives now include high-scoring positives.
      - wrong: '0.800'
        note: That counts every pair of two true positives as a loss.
      - wrong: '0.700'
        note: That makes half of the recorded negatives positive, but the share is 1/9.
      - right: '0.856'
    explanation: >-
      The recorded positives are still typical positives, but 0.1/0.9 of the recorded negatives are
      positives too. Against those, a positive wins half the time. The AUC is (8/9) × 0.9 + (1/9) ×
      0.5.

  - id: metrics-cost-on-a-curve
    difficulty: hard
    tags: [metrics.error-costs]
    prompt: >-
      A classifier's ROC curve is TPR = √FPR. Positives are 20% of cases. A miss costs 4, a false
      alarm costs 2 and right decisions cost nothing. At the best threshold, what is the expected
      cost per case?
    options:
      - wrong: '1.6'
        note: That is the cost of flagging everything.
      - wrong: '0.6'
        note: That counts the misses at the best threshold but not the false alarms.
      - right: '0.7'
      - wrong: '0.8'
        note: That is the cost of flagging nothing.
    explanation: >-
      With t for the TPR, the cost is 0.2 × 4 × (1 − t) + 0.8 × 2 × t². Its derivative vanishes at t
      = ¼. The cost there is 0.6 + 0.1 = 0.7.

  - id: metrics-swapped-arguments
    kind: number
    difficulty: medium
    tags: [metrics.precision, metrics.recall]
    prompt: |-
      Mind the order of the arguments. What number does scikit-learn print?

      ```python
      truth = [1, 1, 1, 1, 0, 0]
      pred = [1, 0, 0, 0, 1, 0]
      print(precision_score(pred, truth))
      ```
    answer: 0.25
    explanation: >-
      The function expects the true labels first, so swapping them turns precision into recall: 1 of
      4. The real precision is 1 of 2. Accuracy and binary F1 are symmetric, so they would hide the
      mistake.

  - id: metrics-macro-and-micro
    difficulty: medium
    tags: [metrics.recall]
    prompt: |-
      What do these two scikit-learn averages come to?

      ```python
      y = [0, 0, 0, 0, 0, 0, 1, 1, 2, 2]
      p = [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]
      a = recall_score(y, p,
                       average="macro")
      b = recall_score(y, p,
                       average="micro")
      print(a, b)
      ```
    options:
      - wrong: '`0.7 0.7`'
        note: The macro average gives the two small classes as much weight as the large one.
      - wrong: '`0.7 0.5`'
        note: It is the macro average that weights the classes equally.
      - wrong: '`0.5 0.5`'
        note: The micro average pools the cases, and 7 of the 10 are right.
      - right: '`0.5 0.7`'
    explanation: >-
      The classes' recalls are 1, 0.5 and 0, with a macro average of 0.5, while the micro average
      pools all cases: 7/10. With one label a case, micro recall equals accuracy.

  - id: metrics-roc-under-a-limit
    kind: number
    difficulty: medium
    tags: [metrics.roc-curve]
    prompt: >-
      A screening test must have a specificity of at least 90%. What is the highest recall that it
      can reach with one of these models? Give a number from 0 to 1, to one decimal.

      ![The ROC curves of two models, P and Q](figures/roc-crossing.png)
    answer: 0.6
    tolerance: 0.03
    explanation: >-
      A specificity of 90% allows a false positive rate of 0.1, where P has a recall of 0.6 and Q
      about 0.35. Q has the larger area under its curve, but its advantage lies at false positive
      rates that this test may not use.

  - id: metrics-area-under-steps
    kind: number
    difficulty: medium
    tags: [metrics.auc, metrics.roc-curve]
    prompt: >-
      What is the AUC of this classifier? Give two decimals.

      ![A stepped ROC curve with a dot for each threshold](figures/roc-steps.png)
    answer: 0.80
    tolerance: 0.01
    explanation: >-
      Add the strips under the curve: 0.2 × 0.5 + 0.4 × 0.75 + 0.4 × 1 = 0.8. That is also the share
      of positive–negative pairs in which the positive has the higher score.

  - id: metrics-ranking-from-roc
    kind: number
    difficulty: hard
    tags: [metrics.roc-curve, metrics.precision]
    prompt: >-
      This ROC curve comes from nine test cases with distinct scores. What is the precision when the
      five highest-scoring cases are flagged? Give two decimals.

      ![A stepped ROC curve with a dot for each threshold](figures/roc-steps.png)
    answer: 0.60
    tolerance: 0.01
    explanation: >-
      Each step up is a positive and each step right a negative, so the ranking begins +, +, −, +,
      −. Three of the top five are positive, a precision of 0.6. The recall at that point is 0.75
      and the false positive rate 0.4.

  - id: metrics-cheapest-roc-point
    difficulty: medium
    tags: [metrics.error-costs, metrics.roc-curve]
    prompt: >-
      One case in five is positive. A missed positive costs 6, a false alarm costs 1, and correct
      decisions cost nothing. Which operating point has the lowest expected cost?

      ![An ROC curve with four marked operating points, P to S](figures/roc-points.png)
    options:
      - wrong: Point P
        note: It costs 0.68 a case. It would be the best of the four if both errors cost the same.
      - wrong: Point Q
        note: 'It costs 0.52 a case: its extra misses outweigh the false alarms that it saves.'
      - right: Point R
      - wrong: Point S
        note: It costs 0.56 a case. It would win if the classes were equally common.
    explanation: >-
      The expected cost is 0.2 × 6 × (1 − TPR) + 0.8 × 1 × FPR, which is lowest at R: 0.12 + 0.32 =
      0.44. Moving along the curve pays for as long as its slope exceeds 0.8/1.2.

  - id: metrics-positives-from-pr-curve
    difficulty: medium
    tags: [metrics.pr-baseline]
    prompt: >-
      This curve comes from 500 test cases. At the dot, the threshold is so low that every case is
      flagged. How many of the cases are positive?

      ![A precision–recall curve with a dot at its end](figures/precision-recall.png)
    options:
      - wrong: '400'
        note: That is the number of negatives.
      - right: '100'
      - wrong: '250'
        note: >-
          Nothing says that the classes are balanced. The curve would then end at a precision of
          0.5.
      - wrong: '500'
        note: A recall of 1 means that every positive is flagged, not that every case is positive.
    explanation: >-
      When everything is flagged, precision equals the share of positives: 0.2 here, or 100 of 500.
      That share is also the precision of random guessing, so it is the baseline for the whole
      curve.

  - id: metrics-precision-from-heat-map
    kind: number
    difficulty: easy
    tags: [metrics.confusion-matrix, metrics.precision]
    prompt: >-
      What is the precision for the class "cat"? Give two decimals.

      ![A confusion matrix of counts for the classes cat, dog and fox](figures/confusion.png)
    answer: 0.50
    tolerance: 0.01
    explanation: >-
      Precision reads down the predicted column: 40 of the 40 + 20 + 20 = 80 cases called "cat" are
      cats. Reading along the row gives the recall, 40/50 = 0.8.
