topics:
- topic: statistics
  questions:
  - id: statistics-two-default-variances
    difficulty: medium
    tags: [statistics.range]
    prompt: |-
      What does this print, with NumPy's and pandas' defaults?

      ```python
      x = [1, 3]
      print(np.var(x), pd.Series(x).var())
      ```
    options:
      - wrong: '`2.0 2.0`'
        note: NumPy divides by n unless it is given `ddof=1`.
      - right: '`1.0 2.0`'
      - wrong: '`1.0 1.0`'
        note: pandas divides by n − 1 unless it is given `ddof=0`.
      - wrong: '`2.0 1.0`'
        note: It is NumPy that divides by n, and pandas by n − 1.
    explanation: >-
      The squared deviations sum to 2, which NumPy divides by n = 2 and pandas by n − 1 = 1. The
      `ddof` argument sets this in both. The difference matters most in small samples.

  - id: statistics-mean-of-group-means
    kind: number
    difficulty: easy
    tags: [statistics.centre-measures]
    prompt: |-
      What number does this pandas code print?

      ```python
      df = pd.DataFrame({
          "shop": ["a", "a", "a", "b"],
          "sale": [1, 2, 3, 10]})
      m = df.groupby("shop").sale.mean()
      print(m.mean())
      ```
    answer: 6
    explanation: >-
      The shops' means are 2 and 10, and their mean is 6. That weights the shops equally, whatever
      their size. The mean over all four rows is 4.

- topic: probability
  questions:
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

- topic: linear-algebra
  questions:
  - id: linear-algebra-star-and-at
    difficulty: easy
    tags: [linear-algebra.matrix]
    prompt: |-
      Which two entries does this NumPy code print?

      ```python
      A = np.array([[1, 2],
                    [3, 4]])
      print((A * A)[0, 1], (A @ A)[0, 1])
      ```
    options:
      - wrong: '`10 4`'
        note: '`*` works entry by entry, and `@` is the matrix product.'
      - wrong: '`4 4`'
        note: '`@` multiplies a row by a column: 1 × 2 + 2 × 4.'
      - wrong: '`10 10`'
        note: On arrays, `*` is not the matrix product.
      - right: '`4 10`'
    explanation: >-
      `*` multiplies entry by entry, giving 2 × 2 = 4, while `@` is the matrix product, giving 1 × 2
      + 2 × 4 = 10. For square matrices both results have the same shape, so a mix-up raises no
      error.

  - id: linear-algebra-rank-of-a-gram-matrix
    difficulty: hard
    tags: [linear-algebra.matrix, linear-algebra.matrix-factorization]
    prompt: |-
      What rank does this report?

      ```python
      A = np.arange(20).reshape(4, 5)
      G = A.T @ A
      print(np.linalg.matrix_rank(G))
      ```
    options:
      - wrong: '`4`'
        note: That would need the four rows of `A` to be independent.
      - right: '`2`'
      - wrong: '`5`'
        note: '`G` is 5 × 5, but its rank cannot exceed that of `A`.'
      - wrong: '`3`'
        note: Once two rows are known, each further row is twice the last minus the one before.
    explanation: >-
      Each row of `A` is the first row plus a multiple of (1, 1, 1, 1, 1), so `A` has rank 2. AᵀA
      has the same null space as A, and therefore the same rank.

- topic: vc-dimension
  questions:
  - id: vc-dimension-count-threshold-labellings
    kind: number
    difficulty: hard
    tags: [vc-dimension.shattering]
    prompt: |-
      How many distinct labellings does this count?

      ```python
      x = np.arange(5)
      found = set()
      for t in np.arange(-0.5, 5):
          found.add(tuple(x > t))
          found.add(tuple(x < t))
      print(len(found))
      ```
    answer: 10
    explanation: >-
      Six thresholds in two directions give 12 labellings, but all-true and all-false each appear
      twice, which leaves 10. In general these classifiers give 2n labellings of n points. That
      equals 2ⁿ only up to n = 2, their VC dimension.

- topic: bias-variance
  questions:
  - id: bias-variance-terms-from-predictions
    difficulty: medium
    tags: [bias-variance.decomposition]
    prompt: |-
      Rows of `p` are fitted models, and columns are test inputs. What is printed?

      ```python
      p = np.array([[1, 4],
                    [3, 8]])
      truth = np.array([2, 4])
      bias = p.mean(axis=0) - truth
      print((bias**2).mean(),
            p.var(axis=0).mean())
      ```
    options:
      - wrong: '`1.0 2.5`'
        note: The biases 0 and 2 are squared before they are averaged.
      - right: '`2.0 2.5`'
      - wrong: '`2.0 5.0`'
        note: NumPy's variance divides by n, not by n − 1.
      - wrong: '`1.0 5.0`'
        note: The biases are squared before averaging, and NumPy's variance divides by n.
    explanation: >-
      The mean predictions are 2 and 6, so the squared biases are 0 and 4, and the variances across
      models are 1 and 4. Their averages, 2 and 2.5, add up to the mean squared error of 4.5.

- topic: gradient-descent
  questions:
  - id: gradient-descent-three-steps-in-a-loop
    difficulty: medium
    tags: [gradient-descent.update, gradient-descent.learning-rate]
    prompt: |-
      This loop descends f(w) = w². What does it print?

      ```python
      w = 8.0
      for _ in range(3):
          w -= 0.75 * 2 * w
      print(w)
      ```
    options:
      - wrong: '`2.0`'
        note: That is the value after two steps.
      - wrong: '`0.125`'
        note: That leaves the factor 2 out of the gradient.
      - right: '`-1.0`'
      - wrong: '`1.0`'
        note: The sign flips at every step, and three flips leave it negative.
    explanation: >-
      Each step multiplies w by 1 − 1.5 = −0.5, giving −4, 2 and −1. The step overshoots the minimum
      every time, but it still converges because the factor is smaller than 1 in size.

  - id: gradient-descent-last-mini-batch
    difficulty: easy
    tags: [gradient-descent.stochastic]
    prompt: |-
      Which shape does the last mini-batch have?

      ```python
      X = np.zeros((100, 8))
      for i in range(0, len(X), 32):
          batch = X[i:i + 32]
      print(batch.shape)
      ```
    options:
      - wrong: '`(28, 8)`'
        note: That is how many rows the batch lacks.
      - right: '`(4, 8)`'
      - wrong: '`(96, 8)`'
        note: 96 is where the last batch starts.
      - wrong: '`(32, 8)`'
        note: A slice that runs past the end is cut short. It is not padded or dropped.
    explanation: >-
      Three full batches use 96 rows, and the last slice holds the remaining 4. Its gradient is
      noisier than the others', which is why data loaders can be told to drop it.

- topic: metrics
  questions:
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

- topic: cross-validation
  questions:
  - id: cross-validation-leak-in-selection
    difficulty: medium
    tags: [cross-validation.test-leakage]
    prompt: |-
      `X` is pure noise, 60 rows by 2,000 columns, yet the score is far above chance. Why?

      ```python
      pick = SelectKBest(k=20)
      Z = pick.fit_transform(X, y)
      Z = StandardScaler().fit_transform(Z)
      model = LogisticRegression()
      s = cross_val_score(model, Z, y)
      print(s.mean())
      ```
    options:
      - wrong: The scaler has seen every fold's features
        note: That is a small leak, but it involves no labels and cannot make noise predictive.
      - wrong: The scores come from the training rows
        note: Each score comes from the fold that was held out.
      - wrong: The model keeps its weights between folds
        note: '`cross_val_score` fits a fresh clone for each fold.'
      - right: The selector has seen every fold's labels
    explanation: >-
      The 20 columns were chosen because they happen to match the labels of all rows, including
      those later held out. With the selector inside a `Pipeline`, it is refitted on each training
      fold and the score falls to chance.

  - id: cross-validation-sorted-labels
    difficulty: hard
    tags: [cross-validation.stratified, cross-validation.k-fold]
    prompt: |-
      The one feature gives the class away. What mean accuracy is printed?

      ```python
      y = np.repeat([0, 1, 2], 10)
      X = y.reshape(-1, 1)
      tree = DecisionTreeClassifier()
      s = cross_val_score(tree, X, y,
                          cv=KFold(3))
      print(s.mean().round(2))
      ```
    options:
      - wrong: '`1.0`'
        note: That needs every class in each training set, as stratified folds would give.
      - wrong: '`0.67`'
        note: Every fold fails in the same way, not one in three.
      - right: '`0.0`'
      - wrong: '`0.33`'
        note: >-
          That is blind guessing. The tree does worse, as it never predicts a class that it has not
          seen.
    explanation: >-
      `KFold` does not shuffle by default, so each test fold is one whole class that its training
      set lacks. Every prediction is wrong. Passing `cv=3` would stratify the folds for a
      classifier, and score 1.

  - id: cross-validation-leak-across-visits
    difficulty: medium
    tags: [cross-validation.test-leakage, cross-validation.k-fold]
    prompt: >-
      Each patient has five near-identical rows and one label. The model is meant for new patients.
      Which change makes this estimate honest?

        ```python
        cv = KFold(5, shuffle=True)
        model = KNeighborsClassifier(1)
        s = cross_val_score(model, X, y,
                            cv=cv)
        print(s.mean())
        ```
    options:
      - wrong: Use `StratifiedKFold`, with shuffling
        note: It balances the labels, but still spreads a patient's rows across folds.
      - right: Use `GroupKFold`, grouped by patient
      - wrong: Use `LeaveOneOut` over all the rows
        note: Each test row would then have all four of its twins in the training set.
      - wrong: Use `RepeatedKFold`, with ten repeats
        note: Repeats steady the estimate, but each one has the same leak.
    explanation: >-
      Shuffled folds put a patient's rows on both sides, so the model is rewarded for recognising
      the patient. Grouped folds hold out whole patients, which matches how it will be used.

  - id: cross-validation-first-time-split
    difficulty: easy
    tags: [cross-validation.time-series]
    prompt: |-
      Which rows form the first training set and test set?

      ```python
      cv = TimeSeriesSplit(n_splits=3)
      folds = cv.split(np.arange(8))
      train, test = next(folds)
      print(train, test)
      ```
    options:
      - wrong: '`[0 2] [1 3]`'
        note: 'Rows are never interleaved: all training rows come before all test rows.'
      - wrong: '`[0 1 2 3 4 5] [6 7]`'
        note: That is the last of the three splits.
      - wrong: '`[2 3 4 5 6 7] [0 1]`'
        note: That trains on the future to predict the past, as ordinary k-fold would.
      - right: '`[0 1] [2 3]`'
    explanation: >-
      Three splits cut the eight rows into four blocks of two, and the first split trains on one
      block and tests on the next. Later splits grow the training set, which always ends before the
      test block begins.

- topic: features
  questions:
  - id: features-leak-in-encoding
    difficulty: medium
    tags: [features.target-encoding, features.high-cardinality]
    prompt: |-
      Most values of `city` occur once or twice. Why is this score too good?

      ```python
      g = df.groupby("city").y
      df["enc"] = g.transform("mean")
      tr, te = train_test_split(df)
      m = LinearRegression()
      m.fit(tr[["enc"]], tr.y)
      print(m.score(te[["enc"]], te.y))
      ```
    options:
      - wrong: The split shuffles rows before dividing them
        note: An unshuffled split would leak as much, since the feature is built beforehand.
      - wrong: The encoded column was left unscaled
        note: Scaling a feature does not change a least-squares fit's predictions.
      - right: Each row's own target went into its feature
      - wrong: The model is fitted on the test rows too
        note: '`fit` receives only `tr`. The test targets arrive by another route.'
    explanation: >-
      The city means include the test rows, and for a city that occurs once the feature is the
      target itself. Split first and compute the means from training rows only, ideally out of fold.

  - id: features-leak-in-a-window
    difficulty: medium
    tags: [features.engineering]
    prompt: |-
      The aim is to forecast `y` one day ahead, from a row a day. Which feature leaks the target?

      ```python
      y = df.y
      df["lag"] = y.shift(1)
      df["avg"] = y.rolling(3).mean()
      df["step"] = y.diff().shift(1)
      df["top"] = y.cummax().shift(1)
      ```
    options:
      - wrong: '`step`'
        note: The difference would use today's value, but the shift moves it to the next row.
      - right: '`avg`'
      - wrong: '`top`'
        note: After the shift, it is the maximum up to the previous day.
      - wrong: '`lag`'
        note: It holds the previous day's value, which is known in time.
    explanation: >-
      A rolling window ends at the current row, so `avg` contains a third of the very value to be
      predicted. Writing `y.shift(1).rolling(3).mean()` uses only earlier days.

  - id: features-width-after-dummies
    difficulty: easy
    tags: [features.high-cardinality, features.engineering]
    prompt: |-
      Which shape does pandas give here?

      ```python
      df = pd.DataFrame({
          "size": ["S", "M", "L", "M"],
          "paid": ["y", "n", "y", "y"],
          "age": [20, 30, 40, 50]})
      print(pd.get_dummies(df).shape)
      ```
    options:
      - wrong: '`(4, 5)`'
        note: The numeric column is kept beside the five indicators.
      - wrong: '`(4, 9)`'
        note: Numeric columns are not encoded by default.
      - wrong: '`(4, 4)`'
        note: That needs `drop_first=True`, which drops one level of each text column.
      - right: '`(4, 6)`'
    explanation: >-
      The text columns become 3 + 2 indicator columns, and `age` passes through unchanged, making 6.
      The number of rows stays the same.

  - id: features-scaler-on-new-data
    kind: number
    difficulty: easy
    tags: [features.standardization]
    prompt: |-
      What number does the fitted scaler give for the new value?

      ```python
      s = StandardScaler()
      s.fit([[2], [6]])
      print(s.transform([[10]])[0, 0])
      ```
    answer: 3
    explanation: >-
      The scaler stores the training mean, 4, and standard deviation, 2, so 10 becomes (10 − 4)/2 =
      3. It divides by n when computing the variance. New data never change what it has stored.

- topic: imbalance
  questions:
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

- topic: linear-regression
  questions:
  - id: linear-regression-broadcast-residuals
    kind: number
    difficulty: hard
    tags: [linear-regression.residual]
    prompt: |-
      The predictions equal the targets. What number does NumPy print?

      ```python
      y = np.array([1, 2, 3])
      pred = np.array([[1], [2], [3]])
      print(((y - pred) ** 2).sum())
      ```
    answer: 12
    explanation: >-
      Shapes (3,) and (3, 1) broadcast to 3 × 3, so every target is compared with every prediction.
      Four differences are ±1 and two are ±2, giving 4 + 8 = 12. Using `pred.ravel()` gives the
      intended 0.

  - id: linear-regression-reversed-predictions
    difficulty: medium
    tags: [linear-regression.residual, linear-regression.estimation]
    prompt: |-
      What R² does scikit-learn report?

      ```python
      y = [1, 2, 3]
      pred = [3, 2, 1]
      print(r2_score(y, pred))
      ```
    options:
      - wrong: '`1.0`'
        note: >-
          That is the squared correlation, which equals R² for a least-squares fit but not in
          general.
      - wrong: '`0.0`'
        note: That is the score for always predicting the mean. R² is not clipped there.
      - right: '`-3.0`'
      - wrong: '`-1.0`'
        note: That is the correlation between the two lists.
    explanation: >-
      R² is 1 minus the squared error over the total variation: 1 − 8/2 = −3. It is negative
      whenever the predictions are worse than the mean of the targets.

- topic: regularization
  questions:
  - id: regularization-ridge-on-twin-columns
    difficulty: hard
    tags: [regularization.ridge]
    prompt: |-
      `Ridge` minimises ‖y − Xw‖² + α‖w‖². Which weights are printed?

      ```python
      X = [[1, 1], [2, 2]]
      y = [3, 6]
      m = Ridge(alpha=5,
                fit_intercept=False)
      print(m.fit(X, y).coef_.round(2))
      ```
    options:
      - wrong: '`[3. 0.]`'
        note: That fits exactly, but ridge both shrinks the weight and shares it out.
      - wrong: '`[1.5 1.5]`'
        note: That fits exactly, and is the limit as the penalty goes to zero.
      - wrong: '`[2. 0.]`'
        note: It predicts the same as the right answer, with twice the penalty.
      - right: '`[1. 1.]`'
    explanation: >-
      By symmetry both weights equal some w, and minimising 5(3 − 2w)² + 10w² gives w = 1. Ridge
      shares weight equally between identical columns, because that makes the sum of squares
      smallest.

  - id: regularization-lasso-on-a-design
    difficulty: hard
    tags: [regularization.lasso]
    prompt: |-
      `Lasso` minimises ‖y − Xw‖²/(2n) + α‖w‖₁. What does this print?

      ```python
      X = np.array([[1, 1], [1, -1],
                    [-1, 1], [-1, -1]])
      y = X @ [3, 0.5]
      m = Lasso(alpha=1).fit(X, y)
      print(m.coef_.round(2))
      ```
    options:
      - right: '`[2. 0.]`'
      - wrong: '`[1.5 0.25]`'
        note: Shrinking both by the same factor is what ridge does.
      - wrong: '`[2.75 0.25]`'
        note: That subtracts α/n, which would be right if the error were not divided by n.
      - wrong: '`[3. 0.]`'
        note: The lasso also shrinks the weights that it keeps.
    explanation: >-
      The columns are orthogonal with a mean square of 1, so each least-squares weight moves α
      towards zero and stops there. So 3 becomes 2, and 0.5 becomes 0. This is soft thresholding.

- topic: logistic-regression
  questions:
  - id: logistic-regression-shape-of-the-weights
    difficulty: easy
    tags: [logistic-regression.softmax-regression]
    prompt: |-
      `X` has 90 rows and 5 columns, and `y` has 3 classes. Which shape results?

      ```python
      m = LogisticRegression().fit(X, y)
      print(m.coef_.shape)
      ```
    options:
      - wrong: '`(3, 6)`'
        note: The intercepts are kept apart, in `intercept_`.
      - wrong: '`(1, 6)`'
        note: Each of the three classes has its own weights, and the intercepts are kept apart.
      - wrong: '`(1, 5)`'
        note: One weight vector is enough only for two classes.
      - right: '`(3, 5)`'
    explanation: >-
      Softmax regression has a row of weights for each class and a column for each feature. The
      number of training rows does not affect the number of parameters.

  - id: logistic-regression-softmax-on-the-wrong-axis
    kind: number
    difficulty: hard
    tags: [logistic-regression.softmax-normalization]
    prompt: |-
      Rows are examples and columns are classes. What does this attempt at a softmax print?

      ```python
      z = np.log([[1, 3],
                  [1, 1]])
      e = np.exp(z)
      p = e / e.sum(axis=1)
      print(p[0, 1].round(2))
      ```
    answer: 1.5
    explanation: >-
      The row sums (4, 2) have shape (2,), so they broadcast across the columns: the first row
      becomes 1/4 and 3/2. With `keepdims=True` each row is divided by its own sum. The bug is
      silent here because the array is square.

- topic: knn
  questions:
  - id: knn-predict-far-away
    kind: number
    difficulty: easy
    tags: [knn.lazy, knn.effect-of-k]
    prompt: |-
      What number does this regressor predict?

      ```python
      X = [[1], [2], [3], [4]]
      y = [10, 20, 30, 40]
      m = KNeighborsRegressor(2).fit(X, y)
      print(m.predict([[100]])[0])
      ```
    answer: 35
    explanation: >-
      The two nearest training points are 3 and 4, and the mean of their targets is 35.
      Nearest-neighbour regression averages stored targets, so it cannot follow a trend beyond them.

  - id: knn-shape-of-the-distances
    difficulty: medium
    tags: [knn.lazy]
    prompt: |-
      Which shape does this NumPy distance computation give?

      ```python
      train = np.ones((50, 3))
      test = np.ones((10, 3))
      diff = test[:, None] - train
      d = (diff ** 2).sum(axis=-1)
      print(d.argsort()[:, :5].shape)
      ```
    options:
      - wrong: '`(5, 50)`'
        note: The slice keeps every row and the first five columns.
      - right: '`(10, 5)`'
      - wrong: '`(50, 5)`'
        note: The test rows are on the first axis, since they were given the new middle axis.
      - wrong: '`(10, 3)`'
        note: The feature axis was summed away.
    explanation: >-
      `diff` has shape (10, 50, 3), and summing over features leaves a 10 × 50 table of squared
      distances. Sorting each row and keeping five columns gives the five nearest training rows for
      every test row.

- topic: naive-bayes
  questions:
  - id: naive-bayes-smoothed-counts
    kind: number
    difficulty: medium
    tags: [naive-bayes.laplace]
    prompt: |-
      Columns count three words. What probability does scikit-learn print?

      ```python
      X = [[3, 0, 1],
           [2, 0, 1],
           [0, 4, 1]]
      m = MultinomialNB(alpha=1)
      m.fit(X, [0, 0, 1])
      p = np.exp(m.feature_log_prob_)
      print(p[0, 1].round(2))
      ```
    answer: 0.1
    explanation: >-
      Class 0 has 7 word occurrences and none of the second word, so smoothing gives (0 + 1)/(7 + 3)
      = 0.1. The denominator grows by α for each word in the vocabulary, which keeps the sum at 1.

  - id: naive-bayes-repeated-column
    kind: number
    difficulty: hard
    tags: [naive-bayes.double-counting]
    prompt: |-
      One binary feature is repeated. What posterior is printed?

      ```python
      x = np.array([[1], [1], [0], [0]])
      X = np.hstack([x, x])
      m = BernoulliNB(alpha=1)
      m.fit(X, [1, 1, 0, 0])
      p = m.predict_proba([[1, 1]])
      print(p[0, 1].round(2))
      ```
    answer: 0.9
    explanation: >-
      Smoothing gives the feature a probability of 3/4 in class 1 and 1/4 in class 0, and two copies
      make the odds 3² = 9 to 1. The priors are equal, so the posterior is 0.9. One copy would give
      0.75: the model counts the same evidence twice.

- topic: bayesian-networks
  questions:
  - id: bayesian-networks-sum-out-the-middle
    kind: number
    difficulty: hard
    tags: [bayesian-networks.chain, bayesian-networks.cpt]
    prompt: >-
      For the chain A → B → C, each table has a row for each value of the parent. What number is
      printed?

        ```python
        a = np.array([0.5, 0.5])
        ab = np.array([[1, 0], [0.5, 0.5]])
        bc = np.array([[0.8, 0.2], [0, 1]])
        j = a[:, None] * (ab @ bc)
        post = j[:, 1] / j[:, 1].sum()
        print(post[1].round(2))
        ```
    answer: 0.75
    explanation: >-
      The product `ab @ bc` sums out B, giving C = 1 a probability of 0.2 when A = 0 and 0.6 when A
      = 1. With equal priors, P(A = 1 given C = 1) = 0.3/(0.1 + 0.3) = 0.75.

- topic: lda
  questions:
  - id: lda-shape-of-the-projection
    difficulty: easy
    tags: [lda.goal]
    prompt: |-
      `X` has 120 rows and 10 columns, and `y` has 4 classes. What is the shape of the projection?

      ```python
      lda = LinearDiscriminantAnalysis()
      print(lda.fit_transform(X, y).shape)
      ```
    options:
      - wrong: '`(120, 10)`'
        note: PCA would keep all ten by default, but LDA is limited by the number of classes.
      - wrong: '`(120, 1)`'
        note: A single direction is the limit for two classes.
      - wrong: '`(120, 4)`'
        note: Four class means span only three dimensions around their centre.
      - right: '`(120, 3)`'
    explanation: >-
      LDA finds at most one direction fewer than there are classes, so four classes give three. The
      between-class scatter has no higher rank than that.

- topic: svm
  questions:
  - id: svm-margin-from-the-weights
    kind: number
    difficulty: medium
    tags: [svm.margin-width, svm.hard-margin]
    prompt: |-
      A large `C` makes this margin hard. What number is printed?

      ```python
      X = [[0], [1], [5], [9]]
      m = SVC(kernel="linear", C=1e6)
      m.fit(X, [0, 0, 1, 1])
      print(m.coef_[0, 0].round(2))
      ```
    answer: 0.5
    explanation: >-
      The support vectors are 1 and 5, so the margin is 4 wide, and 2/‖w‖ = 4 gives w = 0.5. The
      score 0.5x − 1.5 is −1 and +1 at those two points.

- topic: decision-trees
  questions:
  - id: decision-trees-where-the-threshold-falls
    difficulty: easy
    tags: [decision-trees.prediction]
    prompt: |-
      Which predictions does this scikit-learn stump make?

      ```python
      X = [[1], [2], [10], [11]]
      m = DecisionTreeRegressor(max_depth=1)
      m.fit(X, [0, 2, 8, 10])
      print(m.predict([[5], [50]]))
      ```
    options:
      - right: '`[1. 9.]`'
      - wrong: '`[9. 9.]`'
        note: The threshold lies midway between 2 and 10, so 5 goes to the left.
      - wrong: '`[5. 50.]`'
        note: A tree predicts a constant in each leaf, and neither interpolates nor extrapolates.
      - wrong: '`[2. 10.]`'
        note: Those are the nearest points' targets, but a leaf predicts the mean of its rows.
    explanation: >-
      The stump splits at 6, midway between 2 and 10, and its leaves predict their means, 1 and 9.
      Any input above 6 gets 9, however large it is.

- topic: ensembles
  questions:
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

- topic: random-forest
  questions:
  - id: random-forest-beyond-the-training-range
    difficulty: medium
    tags: [random-forest.bagging]
    prompt: |-
      About what value does this forest predict?

      ```python
      X = np.arange(101).reshape(-1, 1)
      y = 2 * X.ravel()
      m = RandomForestRegressor().fit(X, y)
      print(m.predict([[500]])[0])
      ```
    options:
      - wrong: About 100
        note: That is the mean of all targets, but the input falls in each tree's rightmost leaf.
      - wrong: About 1000
        note: That continues the trend, but a leaf can only average training targets.
      - right: About 200
      - wrong: About 500
        note: The forest predicts a target, and no training target is this large.
    explanation: >-
      Every tree sends 500 to its rightmost leaf, which holds a target at or near the largest, 200.
      A forest averages training targets, so it cannot predict outside their range.

- topic: boosting
  questions:
  - id: boosting-two-rounds-by-hand
    kind: number
    difficulty: hard
    tags: [boosting.gradient-boosting, boosting.shrinkage]
    prompt: |-
      With the default squared loss, what number does this print?

      ```python
      X, y = [[0], [1]], [0, 16]
      m = GradientBoostingRegressor(
          n_estimators=2,
          learning_rate=0.25)
      print(m.fit(X, y).predict([[1]])[0])
      ```
    answer: 11.5
    explanation: >-
      Boosting starts from the mean, 8, and each tree adds a quarter of the remaining residual: 8 +
      2 + 1.5 = 11.5. The trees fit the residuals exactly, so the residual shrinks by a factor of
      0.75 a round.

- topic: clustering
  questions:
  - id: clustering-renamed-clusters
    difficulty: easy
    tags: [clustering.goal]
    prompt: |-
      Which two scores does scikit-learn give this clustering?

      ```python
      truth = [0, 0, 1, 1]
      found = [1, 1, 0, 0]
      print(
          accuracy_score(truth, found),
          adjusted_rand_score(truth, found))
      ```
    options:
      - wrong: '`1.0 -1.0`'
        note: No label matches, and yet the two partitions are the same.
      - wrong: '`1.0 1.0`'
        note: Accuracy compares the numbers as they are, and none of them matches.
      - right: '`0.0 1.0`'
      - wrong: '`0.0 -1.0`'
        note: >-
          The Rand index looks at which points share a cluster, and not at the clusters' numbers.
    explanation: >-
      The partitions are identical but their numbers are swapped, so accuracy is 0 and the adjusted
      Rand index is 1. Cluster numbers are arbitrary, which makes plain accuracy the wrong measure.

- topic: k-means
  questions:
  - id: k-means-inertia-of-a-fit
    kind: number
    difficulty: medium
    tags: [k-means.inertia]
    prompt: |-
      What inertia does the best of these ten runs have?

      ```python
      X = [[0], [2], [10], [14]]
      m = KMeans(2, n_init=10).fit(X)
      print(round(m.inertia_))
      ```
    answer: 10
    explanation: >-
      The centroids are 1 and 12, and the squared distances to them sum to 1 + 1 + 4 + 4 = 10.
      Inertia is a sum and not a mean, so it grows with the number of points.

- topic: hierarchical
  questions:
  - id: hierarchical-two-linkages-one-threshold
    difficulty: hard
    tags: [hierarchical.linkage]
    prompt: |-
      How many clusters does each linkage leave?

      ```python
      X = [[0], [2], [5], [9], [20]]
      for how in ["single", "complete"]:
          m = AgglomerativeClustering(
              None, linkage=how,
              distance_threshold=4.5)
          print(m.fit(X).n_clusters_,
                end=" ")
      ```
    options:
      - wrong: '`3 3`'
        note: Single linkage chains 0, 2, 5 and 9, since no gap between them exceeds 4.
      - wrong: '`2 4`'
        note: After 0 and 2 merge, complete linkage can still join 5 and 9, which are 4 apart.
      - right: '`2 3`'
      - wrong: '`3 4`'
        note: Both linkages go on merging while any linkage distance is below 4.5.
    explanation: >-
      Single linkage chains 0, 2, 5 and 9, while complete linkage stops at {0, 2} and {5, 9}. It
      will not add 5 to {0, 2}, as the farthest pair would be 5 apart. The point 20 stays alone in
      both.

- topic: dbscan
  questions:
  - id: dbscan-labels-on-a-line
    difficulty: medium
    tags: [dbscan.point-types]
    prompt: |-
      Which labels does scikit-learn assign?

      ```python
      x = np.array([0, 1, 2, 6, 7, 20])
      m = DBSCAN(eps=1.5, min_samples=3)
      print(m.fit_predict(x[:, None]))
      ```
    options:
      - wrong: '`[-1 0 -1 -1 -1 -1]`'
        note: The points 0 and 2 are within reach of a core point, so they join its cluster.
      - wrong: '`[0 0 0 1 1 -1]`'
        note: The points 6 and 7 have two points each in reach, so neither is a core point.
      - wrong: '`[0 0 0 1 1 2]`'
        note: DBSCAN does not force every point into a cluster.
      - right: '`[0 0 0 -1 -1 -1]`'
    explanation: >-
      Only the point 1 has three points within 1.5, itself included, and its neighbours 0 and 2 join
      it as border points. The other three are noise, which is labelled −1.

- topic: gmm
  questions:
  - id: gmm-shape-of-the-covariances
    difficulty: easy
    tags: [gmm.model]
    prompt: |-
      `X` has 200 rows and 4 columns. Which shape do the fitted covariances have?

      ```python
      m = GaussianMixture(
          3, covariance_type="diag")
      print(m.fit(X).covariances_.shape)
      ```
    options:
      - wrong: '`(4, 4)`'
        note: That is for `"tied"`, with one matrix shared by all components.
      - wrong: '`(3, 4, 4)`'
        note: That is for `"full"`, with a whole matrix for each component.
      - wrong: '`(3,)`'
        note: That is for `"spherical"`, with one variance for each component.
      - right: '`(3, 4)`'
    explanation: >-
      A diagonal covariance is stored as one variance for each feature, and each of the three
      components has its own. The features are then independent within a component.

- topic: anomaly-detection
  questions:
  - id: anomaly-detection-outlier-hides-itself
    kind: number
    difficulty: medium
    tags: [anomaly-detection.density-threshold]
    prompt: |-
      What is the largest z-score that this prints?

      ```python
      x = np.array([5, 5, 5, 5, 1005])
      z = (x - x.mean()) / x.std()
      print(z.max())
      ```
    answer: 2
    explanation: >-
      The outlier drags the mean to 205 and the standard deviation to 400, so its own z-score is
      only 800/400 = 2. Among n values this z-score cannot exceed √(n − 1), so a rule of "z above 3"
      could never fire here. The median and its absolute deviation resist this masking.

  - id: anomaly-detection-share-flagged
    difficulty: easy
    tags: [anomaly-detection.density-threshold]
    prompt: |-
      The data are clean draws from one Gaussian. How many rows are flagged?

      ```python
      rng = np.random.default_rng(0)
      X = rng.normal(size=(200, 2))
      m = IsolationForest(
          contamination=0.1)
      print((m.fit_predict(X) == -1).sum())
      ```
    options:
      - wrong: '`2`'
        note: That would be a contamination of 0.01.
      - wrong: '`0`'
        note: >-
          The threshold is set to flag the stated share, whether or not any row is truly anomalous.
      - wrong: '`10`'
        note: The share is 10%, but there are 200 rows.
      - right: '`20`'
    explanation: >-
      `contamination` places the threshold so that this share of the training rows is flagged: 10%
      of 200. It is an assumption that you supply, and not something that the model discovers.

- topic: pca
  questions:
  - id: pca-shape-of-the-components
    difficulty: easy
    tags: [pca.projection]
    prompt: |-
      `X` has 100 rows and 6 columns. Which two shapes does PCA give?

      ```python
      pca = PCA(n_components=2)
      Z = pca.fit_transform(X)
      print(Z.shape, pca.components_.shape)
      ```
    options:
      - wrong: '`(100, 2) (2, 2)`'
        note: Each component is a direction in the original space, so it has six entries.
      - wrong: '`(100, 6) (2, 2)`'
        note: It is the data that shrink to two columns, while each component has six entries.
      - right: '`(100, 2) (2, 6)`'
      - wrong: '`(100, 6) (2, 6)`'
        note: The transformed data keep one score for each component.
    explanation: >-
      Each row gets two scores, and each of the two components is a direction with six entries. The
      scores are the centred data times the transpose of `components_`.

  - id: pca-ratio-on-a-line
    difficulty: medium
    tags: [pca.explained-variance]
    prompt: |-
      What shares of the variance does this print?

      ```python
      t = np.arange(5)
      X = np.column_stack([t, 2 * t + 7])
      pca = PCA().fit(X)
      r = pca.explained_variance_ratio_
      print(r.round(2))
      ```
    options:
      - wrong: '`[0.8 0.2]`'
        note: Those are the shares of the two original columns, before any rotation.
      - right: '`[1. 0.]`'
      - wrong: '`[0.67 0.33]`'
        note: Those are the shares of the columns' standard deviations.
      - wrong: '`[0.5 0.5]`'
        note: Equal shares need uncorrelated columns of equal variance.
    explanation: >-
      The points lie on one straight line, so the first component captures all their variance. The
      offset of 7 makes no difference, because PCA centres the data.

- topic: manifold-learning
  questions:
  - id: manifold-learning-around-the-corner
    kind: number
    difficulty: medium
    tags: [manifold-learning.isomap]
    prompt: |-
      `dist_matrix_` holds Isomap's geodesic distances. What number is printed?

      ```python
      X = [[0, 0], [3, 0], [3, 4]]
      m = Isomap(n_neighbors=1,
                 n_components=1).fit(X)
      print(m.dist_matrix_[0, 2])
      ```
    answer: 7
    explanation: >-
      Each end point's nearest neighbour is the corner, so the shortest path between the ends has
      length 3 + 4 = 7. Their straight-line distance of 5 is not an edge of the graph.

- topic: perceptron
  questions:
  - id: perceptron-one-pass-in-code
    difficulty: medium
    tags: [perceptron.update]
    prompt: |-
      Which weights does one pass of this perceptron leave?

      ```python
      X = np.array([[1, 2], [2, 0], [0, 1]])
      w = np.zeros(2, dtype=int)
      for x, y in zip(X, [1, -1, 1]):
          if y * (w @ x) <= 0:
              w += y * x
      print(w)
      ```
    options:
      - wrong: '`[1 3]`'
        note: The second point is the one that is misclassified, and the third is not.
      - right: '`[-1 2]`'
      - wrong: '`[-1 3]`'
        note: The third point already scores 2 with the right sign, so it causes no update.
      - wrong: '`[0 0]`'
        note: A score of exactly 0 counts as a mistake here, so the first point causes an update.
    explanation: >-
      The first point scores 0 and sets w to (1, 2), and the second is misclassified, which
      subtracts (2, 0). The third is then classified correctly, and the perceptron learns only from
      mistakes.

- topic: neural-networks
  questions:
  - id: neural-networks-gradient-through-relu
    difficulty: hard
    tags: [neural-networks.backprop, neural-networks.nonlinearity]
    prompt: |-
      This backpropagates the output `v @ h` to the input. What does it print?

      ```python
      x = np.array([1, 2])
      W = np.array([[1, 1], [1, -1]])
      v = np.array([3, 5])
      h = np.maximum(W @ x, 0)
      print(W.T @ (v * (h > 0)))
      ```
    options:
      - right: '`[3 3]`'
      - wrong: '`[5 -5]`'
        note: That is the path through the second unit, which is the inactive one.
      - wrong: '`[9 9]`'
        note: The ReLU's derivative is 1 where it is active, and not its output of 3.
      - wrong: '`[8 -2]`'
        note: That ignores the ReLU, whose second unit is off and passes no gradient.
    explanation: >-
      The pre-activations are 3 and −1, so only the first unit is active, and the gradient at the
      hidden layer is (3, 0). Multiplying by Wᵀ gives 3 times the first row of W.

- topic: cnn
  questions:
  - id: cnn-pooling-by-reshape
    kind: number
    difficulty: medium
    tags: [cnn.pooling]
    prompt: |-
      What number does this NumPy pooling step print?

      ```python
      x = np.arange(16).reshape(4, 4)
      b = x.reshape(2, 2, 2, 2)
      print(b.max(axis=(1, 3))[1, 0])
      ```
    answer: 13
    explanation: >-
      Axes 1 and 3 run over the rows and columns within each 2 × 2 block, so this is max pooling
      with stride 2. The bottom-left block holds 8, 9, 12 and 13.

  - id: cnn-convolve-flips
    difficulty: medium
    tags: [cnn.convolution]
    prompt: |-
      What does NumPy's true convolution print here?

      ```python
      x = [1, 2, 4, 8]
      k = [1, -1]
      print(np.convolve(x, k, "valid"))
      ```
    options:
      - right: '`[1 2 4]`'
      - wrong: '`[-1 -4]`'
        note: That slides the unflipped kernel with a stride of 2.
      - wrong: '`[1 1 2 4 -8]`'
        note: That is the `"full"` mode, which pads both ends with zeros.
      - wrong: '`[-1 -2 -4]`'
        note: That is cross-correlation, which slides the kernel without flipping it.
    explanation: >-
      True convolution flips the kernel, so each output is a value minus the one before it. The
      layers of a CNN skip the flip, which makes no difference when the kernel is learnt.

- topic: transformers
  questions:
  - id: transformers-uniform-causal-attention
    kind: number
    difficulty: hard
    tags: [transformers.scaled-attention]
    prompt: |-
      All the attention scores are equal before masking. What number is printed?

      ```python
      s = np.zeros((3, 3))
      s[np.triu_indices(3, k=1)] = -np.inf
      a = np.exp(s)
      a /= a.sum(axis=1, keepdims=True)
      out = a @ [6, 0, 3]
      print(out.sum().round(2))
      ```
    answer: 12
    explanation: >-
      The mask gives later positions zero weight, so each output is the mean of the values so far: 6
      + 6/2 + 9/3 = 12. Without the mask, all three outputs would be 3.

  - id: transformers-shape-of-the-scores
    difficulty: medium
    tags: [transformers.multi-head]
    prompt: |-
      `q` and `k` have the shape (batch, tokens, width). Which shape do the scores have?

      ```python
      q = k = np.ones((2, 10, 64))
      def heads(t):
          t = t.reshape(2, 10, 4, -1)
          return t.swapaxes(1, 2)
      s = heads(q) @ heads(k).swapaxes(2, 3)
      print(s.shape)
      ```
    options:
      - wrong: '`(2, 4, 10, 16)`'
        note: That is the shape of each head's queries, before the product.
      - right: '`(2, 4, 10, 10)`'
      - wrong: '`(2, 10, 4, 4)`'
        note: That would compare heads with each other, as happens without the first swap.
      - wrong: '`(2, 4, 16, 16)`'
        note: The product sums over each head's 16 features, so they leave the shape.
    explanation: >-
      Each of the 4 heads compares 10 queries with 10 keys, summing over its 16 features. The scores
      therefore grow with the square of the number of tokens.

- topic: rl-basics
  questions:
  - id: rl-basics-two-running-estimates
    difficulty: medium
    tags: [rl-basics.elements]
    prompt: |-
      Two rules estimate an arm's value. What do they print?

      ```python
      a = b = 0
      for n, r in enumerate([8, 0, 4], 1):
          a += (r - a) / n
          b += (r - b) / 2
      print(a, b)
      ```
    options:
      - wrong: '`3.0 3.0`'
        note: With a step of 1/n, the first reward replaces the initial 0 entirely.
      - wrong: '`3.0 4.0`'
        note: It is the step of 1/n that gives the plain mean.
      - wrong: '`4.0 4.0`'
        note: 'A constant step does not give the plain mean: `b` goes 4, 2, 3.'
      - right: '`4.0 3.0`'
    explanation: >-
      A step of 1/n gives the plain mean, 4, while the constant step gives 4, 2 and then 3. A
      constant step weights recent rewards more and keeps some of the initial value, which suits
      rewards that drift.

- topic: mdp
  questions:
  - id: mdp-returns-backwards
    kind: number
    difficulty: easy
    tags: [mdp.discounted-return]
    prompt: |-
      What return does this loop compute?

      ```python
      g = 0
      for r in reversed([2, 4, 8]):
          g = r + 0.5 * g
      print(g)
      ```
    answer: 6
    explanation: >-
      Working backwards gives 8, then 4 + 4 = 8, then 2 + 4 = 6. That equals 2 + 0.5 × 4 + 0.25 × 8,
      the discounted return from the first step.

  - id: mdp-solve-for-the-values
    difficulty: hard
    tags: [mdp.bellman-expectation, mdp.state-value]
    prompt: |-
      `P` holds a policy's transition probabilities and `r` its rewards. Which values are printed?

      ```python
      P = np.array([[0, 1],
                    [0, 1]])
      r = np.array([1, 3])
      A = np.eye(2) - 0.5 * P
      print(np.linalg.solve(A, r))
      ```
    options:
      - wrong: '`[2.5 4.5]`'
        note: That counts only the first two rewards from each state.
      - wrong: '`[1. 3.]`'
        note: Those are the immediate rewards, with no future at all.
      - right: '`[4. 6.]`'
      - wrong: '`[2. 6.]`'
        note: That would hold if the first state led back to itself.
    explanation: >-
      This solves v = r + 0.5Pv: the second state loops for ever and is worth 3/(1 − 0.5) = 6. The
      first pays 1 and then moves to the second, so it is worth 1 + 0.5 × 6 = 4.

- topic: q-learning
  questions:
  - id: q-learning-targets-for-a-batch
    difficulty: medium
    tags: [q-learning.update, q-learning.td-error]
    prompt: |-
      Each row of `q` holds the action values of one next state. Which targets are printed?

      ```python
      q = np.array([[2, 6],
                    [8, 4]])
      r = np.array([1, 1])
      done = np.array([0, 1])
      best = q.max(axis=1)
      print(r + 0.5 * (1 - done) * best)
      ```
    options:
      - right: '`[4. 1.]`'
      - wrong: '`[4. 5.]`'
        note: The second transition ends its episode, so it has no future value.
      - wrong: '`[5. 4.]`'
        note: That takes maxima down the columns and ignores `done`.
      - wrong: '`[5. 1.]`'
        note: That takes the maximum down a column, across states instead of actions.
    explanation: >-
      The first target is 1 + 0.5 × 6 = 4, and the second is the reward alone, because its episode
      has ended. Without the mask, value would flow in from beyond the end of the episode.
