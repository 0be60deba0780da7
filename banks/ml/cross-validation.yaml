topic: cross-validation
name: Cross-validation
area: Data and evaluation
aliases:
  - cross validation
  - cv
  - k-fold
  - validation
  - model selection
  - hyperparameter tuning
  - tuning
  - grid search
  - leakage
questions:
  - id: cross-validation-stratified-folds
    difficulty: easy
    tags: [cross-validation.stratified]
    prompt: What does stratified k-fold cross-validation ensure that plain k-fold does not?
    options:
      - wrong: Within each fold, all classes are equally common
        note: Stratifying preserves an imbalance. Making the classes equal in size is resampling.
      - wrong: Each row is used for validation exactly once
        note: Plain k-fold already does this.
      - wrong: Each person's rows stay together in a single fold
        note: That is grouped k-fold, which guards against leakage between related rows.
      - right: Each fold has about the class mix of the whole set
    explanation: >-
      Stratifying gives each fold roughly the same class proportions as the full data set. If 10% of
      the rows are positive, so are about 10% of each fold. A plain random split can leave a fold
      with no examples of a rare class.

  - id: cross-validation-forecast-split
    difficulty: medium
    tags: [cross-validation.time-series]
    prompt: >-
      You have five years of daily sales and want to estimate how well a model will forecast next
      month. Which validation scheme best matches that use?
    options:
      - wrong: Shuffle the days and test on each of ten folds
        note: >-
          Shuffling puts a test day's neighbours and its future in training, which flatters the
          model.
      - right: Train up to a date, test on the next month, roll forward
      - wrong: Hold out one day at a time and train on the rest
        note: This measures filling a gap between known days, which is easier than forecasting.
      - wrong: Hold out each month in turn, train on all the others
        note: >-
          For all but the last month the model trains on later data, which a real forecast lacks.
    explanation: >-
      To imitate forecasting, every validation period must come after all the data used to train for
      it. Rolling the cut-off forward gives several such tests. Training on later days leaks trends
      and shocks that could not have been known at the time.

  - id: cross-validation-selection-leak
    difficulty: medium
    tags: [cross-validation.test-leakage]
    prompt: >-
      You have 60 rows, 5,000 features of pure noise and random, balanced labels. You keep the 20
      features most correlated with the label over all rows, then run 5-fold cross-validation and
      get 90% accuracy. Which change would make the estimate honest?
    options:
      - wrong: Use leave-one-out on the same 20 features
        note: Each held-out row has still helped to choose the features, however the folds are cut.
      - wrong: Average over many different random fold splits
        note: Repeating reduces the noise in the estimate but keeps its optimistic bias.
      - wrong: Stratify the five folds by the class label
        note: This evens out class proportions. It does not undo the use of held-out labels.
      - right: Select the features within each training fold
    explanation: >-
      The held-out labels helped to choose the features, so the selection must be redone inside each
      training fold. Among 5,000 noise features, some match 60 labels by chance. With the selection
      kept blind to the validation rows, expected accuracy drops to about 50%.

  - id: cross-validation-nested-fits
    difficulty: hard
    tags: [cross-validation.k-fold, cross-validation.three-way-split]
    prompt: >-
      Nested cross-validation uses 5 outer folds. On each outer training set, a grid search scores 8
      settings by 3-fold cross-validation, then refits the best setting once on that whole set. With
      no other training, how many models are fitted?
    options:
      - wrong: "120"
        note: This counts the inner fits but omits the refit in each of the 5 outer folds.
      - right: "125"
      - wrong: "160"
        note: This refits all 8 settings in each outer fold, rather than just the best one.
      - wrong: "121"
        note: >-
          This refits once overall. Each outer fold needs its own refit to score on its held-out
          rows.
    explanation: >-
      Each outer fold needs 8 × 3 = 24 inner fits and one refit, so the total is 5 × 25 = 125. The
      inner folds choose the setting. The outer fold scores the refitted model on rows that played
      no part in that choice.
