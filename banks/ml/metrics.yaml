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
    difficulty: hard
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
