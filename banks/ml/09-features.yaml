topic: features
name: Features and preprocessing
area: Data and evaluation
aliases:
  - feature engineering
  - preprocessing
  - scaling
  - feature scaling
  - standardization
  - normalization
  - encoding
  - one-hot
questions:
  - id: features-name-the-craft
    kind: text
    difficulty: easy
    tags: [features.engineering]
    prompt: >-
      Before training, an analyst uses medical knowledge to derive a new input, body-mass index,
      from the height and weight columns. What is the general two-word term for creating inputs in
      this way?
    answer:
      - feature engineering
      - feature construction
      - feature creation
      - feature extraction
      - feature generation
      - feature derivation
      - feature crafting
      - feature transformation
      - attribute construction
      - attribute engineering
      - feature design
      - feature building
      - feature synthesis
    explanation: >-
      Feature engineering turns raw data into inputs that make the pattern easier to learn. A linear
      model cannot form weight/height² by itself, but can use it once it is a column.

  - id: features-hour-of-day
    difficulty: medium
    tags: [features.engineering]
    prompt: >-
      A k-NN model predicts taxi demand from the hour h = 0, 1, …, 23. Which encoding puts 23:00 as
      close to 00:00 as 00:00 is to 01:00, keeps noon farther away, and gives each hour its own
      code?
    options:
      - wrong: The single value sin(2πh/24)
        note: 'A sine repeats its values within a day: noon and midnight both become 0.'
      - wrong: One indicator column for each hour
        note: >-
          All pairs of different hours are then equally far apart, so noon is no farther than 01:00.
      - wrong: The single value h/24, standardised
        note: Rescaling leaves 23:00 and 00:00 at opposite ends of the range.
      - right: The pair sin(2πh/24), cos(2πh/24)
    explanation: >-
      A sine and a cosine together place the hours round a circle, so 23:00 sits next to midnight.
      Neighbouring hours are all the same distance apart, and hours 12 apart are opposite each
      other.

  - id: features-opposite-quadrants
    difficulty: medium
    tags: [features.engineering]
    prompt: >-
      Points are spread evenly over a square centred on the origin. The label is positive exactly
      when x₁ and x₂ have the same sign. Which one extra feature lets a linear classifier separate
      the classes?
    options:
      - right: x₁ × x₂
      - wrong: '|x₁ − x₂|'
        note: >-
          This is large for the positive point (1, 0.1) and small for the negative point (0.1,
          −0.1).
      - wrong: x₁² + x₂²
        note: >-
          Distance from the origin suits concentric rings. Here both classes occur at every
          distance.
      - wrong: x₁ + x₂
        note: A linear classifier can already form any weighted sum of its inputs.
    explanation: >-
      The product x₁x₂ is positive exactly when the signs agree, so a threshold at 0 separates the
      classes. Such an interaction feature lets the effect of one input depend on another, which no
      weighted sum of the two can do.

  - id: features-z-score
    kind: number
    difficulty: medium
    tags: [features.standardization]
    variables:
      mu: 40..80 step 5
      sd: [4, 5, 8, 10]
      x: 25..99
    let:
      z: (x - mu) / sd
    where:
      - abs(z) >= 0.4
      - abs(z) <= 3
    prompt: >-
      A feature has training mean <<mu>> and variance <<sd^2>>. What does the value <<x>> become
      after z-score standardisation? Give two decimals.
    answer: <<z:2>>
    tolerance: 0.01
    explanation: >-
      Subtract the mean and divide by the standard deviation: (<<x>> − <<mu>>)/<<sd>> = <<z:2>>. The
      standard deviation is √<<sd^2>> = <<sd>>. The result counts standard deviations from the mean,
      and its sign gives the side.

  - id: features-what-z-scores-keep
    kind: multi
    difficulty: medium
    tags: [features.standardization]
    prompt: >-
      A right-skewed feature is standardised with its own mean and standard deviation. Which
      statements about the resulting values must be true?
    options:
      - wrong: They all lie between −3 and 3
        note: Z-scores have no such bound. A long tail can reach far beyond 3.
      - wrong: Their histogram is now symmetric
        note: Shifting and rescaling keep the shape, so the skew is unchanged.
      - right: Their standard deviation is 1
      - right: Their mean is 0
      - right: Their correlation with the target is as before
    explanation: >-
      Standardising sets the mean to 0 and the standard deviation to 1, and leaves the shape alone.
      It is a shift followed by a positive rescaling, which changes neither skewness nor
      correlation. It does not make data normal.

  - id: features-scale-the-test-set
    difficulty: medium
    tags: [features.standardization]
    prompt: >-
      You train a model on standardised features. Whose mean and standard deviation should be used
      to standardise the test rows?
    options:
      - wrong: Those of the row's own class
        note: The class is what is being predicted, so using it leaks the label.
      - right: Those of the training set
      - wrong: Those of the test set itself
        note: The same raw value would then mean different things in training and testing.
      - wrong: Those of both sets pooled
        note: This lets test data shape the pipeline, and future data cannot be pooled in advance.
    explanation: >-
      Fit the scaler on the training data and apply that same transformation to every later row. Its
      mean and standard deviation are learned parameters, just like the weights. The test features
      need not come out with mean exactly 0.

  - id: features-min-max-beyond-range
    difficulty: medium
    tags: [features.min-max]
    variables:
      lo: 10..40 step 10
      span: [20, 40, 50]
      over: [4, 6, 8, 12]
    let:
      hi: lo + span
      x: hi + over
    where:
      - over != lo
    prompt: >-
      Min–max normalisation to [0, 1] is fitted on a training feature that runs from <<lo>> to
      <<hi>>. With no clipping, what does a test value of <<x>> become, to two decimals?
    options:
      - right: <<(x - lo) / span:2>>
      - wrong: <<(x - lo) / hi:2>>
        note: This divides by the maximum instead of the range.
      - wrong: <<1:2>>
        note: >-
          That needs clipping, or refitting on the test value. Only the training data is sure to
          land in [0, 1].
      - wrong: <<x / hi:2>>
        note: This divides by the maximum without subtracting the minimum anywhere.
    explanation: >-
      Subtract the training minimum and divide by the training range: (<<x>> − <<lo>>)/<<span>> =
      <<(x - lo) / span:2>>. A value above the training maximum maps above 1, since the scaler is
      not refitted.

  - id: features-who-minds-units
    kind: multi
    difficulty: medium
    tags: [features.scale-sensitivity]
    prompt: >-
      One of several features is converted from metres to millimetres, and each model is refitted
      with no scaling step and the same settings. Ignoring rounding and ties, whose predictions can
      change?
    options:
      - right: k-NN with Euclidean distance
      - wrong: Ordinary least squares
        note: That coefficient is simply divided by 1,000, leaving every prediction the same.
      - wrong: A CART decision tree
        note: Its thresholds scale with the feature, so every split divides the rows as before.
      - right: Ridge regression
    explanation: >-
      Models that measure distances or penalise weights depend on units, while trees and plain least
      squares do not. In millimetres the feature counts far more in distances. It also needs a far
      smaller weight, which all but escapes the ridge penalty.

  - id: features-why-trees-skip-scaling
    kind: card
    difficulty: easy
    tags: [features.scale-sensitivity]
    prompt: Why do decision trees need no feature scaling?
    answer: >-
      Each split compares one feature with a threshold, so only the order of that feature's values
      matters. Rescaling keeps the order, and with it the possible partitions of the training rows.
    explanation: Trees use the order within a feature, and do not add different features together.

  - id: features-log-before-a-tree
    difficulty: medium
    tags: [features.scale-sensitivity]
    prompt: >-
      A tree that puts thresholds midway between adjacent training values is fitted to x = 1 (class
      A) and x = 100 (class B). A second is fitted to log₁₀ x instead. Which new raw value of x do
      the two pipelines classify differently?
    options:
      - right: '30'
      - wrong: None
        note: >-
          A monotone transform keeps the partition of the training rows, but can move the threshold
          within a gap.
      - wrong: '5'
        note: It lies below both thresholds, 50.5 and 10, so both trees say A.
      - wrong: '70'
        note: It lies above both thresholds, 50.5 and 10, so both trees say B.
    explanation: >-
      The raw tree splits at 50.5 and the log tree at x = 10, so they disagree between those values.
      The logs are 0 and 2, whose midpoint 1 corresponds to x = 10. At x = 30 the raw tree says A
      and the log tree says B.

  - id: features-indicator-columns
    kind: text
    difficulty: easy
    tags: [features.one-hot]
    prompt: >-
      A colour column is replaced by three columns: red becomes (1, 0, 0), green (0, 1, 0) and blue
      (0, 0, 1). What is this encoding called?
    answer:
      - one-hot encoding
      - one-hot
      - onehot
      - onehot encoding
      - 1-hot
      - 1-hot encoding
      - one-hot coding
      - one-hot vector
      - one-hot encoder
      - OneHotEncoder
      - OHE
      - one-of-K
      - one-of-K encoding
      - 1-of-K
      - 1-of-K encoding
      - 1-of-K coding
      - dummy encoding
      - dummy coding
      - dummy variables
      - dummy
      - indicator encoding
      - indicator variables
      - indicator coding
      - dummy variable encoding
      - one-hot representation
      - one-hot vector encoding
      - one-of-N encoding
      - 1-of-N encoding
    explanation: >-
      One-hot encoding gives each category its own 0/1 column, with exactly one of them set in each
      row. Unlike the codes 1, 2 and 3, it implies no order and no spacing among the categories.

  - id: features-encoded-width
    difficulty: medium
    tags: [features.high-cardinality, features.one-hot]
    variables:
      num: 4..9
      a: 200..600 step 50
      b: 10..30 step 5
      c: 3..5
    prompt: >-
      A table has <<num>> numeric features and three categorical ones: postcode (<<a>> levels),
      brand (<<b>>) and size (<<c>>). Each categorical feature is replaced by indicator columns,
      dropping one reference level. How many feature columns result, not counting an intercept?
    options:
      - right: <<num + a + b + c - 3>>
      - wrong: <<num + (a - 1) * (b - 1) * (c - 1)>>
        note: >-
          Features are encoded separately, so their columns add. Products arise for interactions.
      - wrong: <<num + a + b + c - 1>>
        note: This drops one column in all. Each categorical feature drops its own.
      - wrong: <<num + a + b + c>>
        note: This keeps every level, dropping no reference column.
    explanation: >-
      Each categorical feature adds one column fewer than it has levels: <<num>> + <<a - 1>> +
      <<b - 1>> + <<c - 1>> = <<num + a + b + c - 3>>. The postcode accounts for most of the width,
      and each of its columns is almost all zeros.

  - id: features-many-rare-levels
    difficulty: medium
    tags: [features.high-cardinality]
    prompt: >-
      A table of 50,000 sales has a seller ID with 20,000 distinct values. What is the main
      statistical drawback of giving each seller an indicator column in a linear model?
    options:
      - right: Most weights rest on very few rows
      - wrong: Different sellers come to share one weight
        note: That happens when IDs are hashed or grouped. Here each has its own.
      - wrong: Each row's target is copied into its features
        note: Indicators are built without looking at the target.
      - wrong: The sellers are forced into a numeric order
        note: Integer codes impose an order. Indicator columns do not.
    explanation: >-
      With 2.5 rows per seller on average, most of the 20,000 weights are estimated from almost
      nothing. The model can memorise noise. Grouping rare levels or shrinking their weights helps.

  - id: features-smoothed-category-mean
    kind: number
    difficulty: medium
    tags: [features.target-encoding]
    variables:
      n: 4..12
      k: 2..9
      g: [0.1, 0.2, 0.3]
      m: [5, 10, 20]
    let:
      code: (k + m * g) / (n + m)
    where:
      - k < n
      - k / n > g + 0.2
      - n != m
    prompt: >-
      A city has <<n>> training rows, of which <<k>> are positive. The overall positive rate is
      <<g>>. Smoothed target encoding gives the city the positive rate it would have with <<m>>
      extra rows at the overall rate. What is its code, to three decimals?
    answer: <<code:3>>
    tolerance: 0.002
    explanation: >-
      The code is (<<k>> + <<m>> × <<g>>)/(<<n>> + <<m>>) = <<code:3>>. It is a weighted average of
      the city's own rate, <<k / n:3>>, and the overall rate. The fewer rows a category has, the
      more it is pulled to the overall rate.

  - id: features-unique-id-leak
    difficulty: medium
    tags: [features.target-encoding]
    prompt: >-
      Every order has a unique ID. You replace each ID by the mean 0/1 label of the training rows
      with that ID, and unseen IDs by the overall mean. A decision tree is then fitted, with other
      useful but noisy features also available. What should you expect?
    options:
      - wrong: Perfect training accuracy, and near-perfect accuracy on new orders
        note: New orders have no label to copy, so they all receive the same code.
      - right: Perfect training accuracy, and one prediction for all new orders
      - wrong: A tree that ignores the ID, as no two rows have the same one
        note: >-
          After encoding, the column holds 0s and 1s that match the labels: the best possible split.
      - wrong: A tree that splits on the ID first and on the useful features below it
        note: The first split leaves both children pure, so the tree stops there.
    explanation: >-
      Each training row's code is its own label, so one split fits the training set perfectly. All
      new orders get the overall mean and fall in the same leaf. Computing each row's code from
      other folds removes this leak.

  - id: features-leave-own-row-out
    difficulty: hard
    tags: [features.target-encoding]
    prompt: >-
      A category has five training rows, with labels 1, 1, 1, 0, 0. Leave-one-out target encoding
      gives each row the mean label of the other four, with no smoothing or noise. How do the codes
      relate to the labels within this category?
    options:
      - wrong: All five rows get the same code, so nothing is revealed
        note: That is plain target encoding, which gives each row 0.6.
      - wrong: Positive rows get higher codes, so the code reveals the label
        note: Leaving out a 1 lowers the mean of the remaining rows.
      - right: Positive rows get lower codes, so the code reveals the label
      - wrong: The codes differ from row to row but are unrelated to the label
        note: Each code is (3 − y)/4, an exact function of the row's own label y.
    explanation: >-
      Positive rows get 2/4 and negative rows 3/4, so within the category the code gives the label
      away. A flexible model can learn this reversed pattern, which does not exist for new rows.
      Leaving out a row's own label is not enough to stop leakage.

  - id: features-neighbourhood-edge
    kind: number
    difficulty: medium
    tags: [features.curse-of-dimensionality]
    variables:
      d: [5, 6, 8, 10, 12, 20]
      pct: [1, 2, 5, 10]
    let:
      edge: (pct / 100) ^ (1 / d)
    prompt: >-
      Data is uniform in the unit cube in <<d>> dimensions. You want a smaller cube inside it that
      is expected to hold <<pct>>% of the points. How long must its edge be, to two decimals?
    answer: <<edge:2>>
    tolerance: 0.01
    explanation: >-
      A cube of edge s holds the fraction s^<<d>> of the data, so s = <<pct / 100>>^(1/<<d>>) =
      <<edge:2>>. To catch only <<pct>>% of the points, it must span <<100 * edge:0>>% of every
      feature's range. In many dimensions, neighbourhoods stop being local.

  - id: features-adding-dimensions
    kind: multi
    difficulty: medium
    tags: [features.curse-of-dimensionality]
    prompt: >-
      You draw 1,000 points uniformly from the unit cube in d dimensions. Which quantities tend to
      grow as d goes from 2 to 200?
    options:
      - right: The distance from a point to its nearest neighbour
      - right: The share of points within 0.01 of some face of the cube
      - wrong: The share of points inside the cube's inscribed ball
        note: The ball's share of the volume falls from 79% to almost nothing.
      - wrong: The ratio of a point's farthest to nearest neighbour distance
        note: Distances concentrate around one value, so this ratio falls towards 1.
    explanation: >-
      In many dimensions, points are far from each other and nearly all lie close to the boundary.
      The share near a face is 1 − 0.98^d, which rises from 4% to 98%. Distances grow like √d while
      their spread stays about the same, so near and far look alike.

  - id: features-the-curse
    kind: card
    difficulty: easy
    tags: [features.curse-of-dimensionality]
    prompt: What is the curse of dimensionality?
    answer: >-
      The data needed to cover a space at a given resolution grows exponentially with the number of
      features. A fixed sample therefore becomes sparse, and methods that rely on close neighbours
      suffer.
    explanation: >-
      With 10 bins per feature, 2 features make 100 cells and 10 features make 10 billion.

  - id: features-standardise-or-normalise
    kind: card
    difficulty: easy
    tags: [features.min-max, features.standardization]
    prompt: In preprocessing, how does min–max normalisation differ from standardisation?
    answer: >-
      Min–max normalisation computes (x − min)/(max − min), putting the training values in [0, 1].
      Standardisation computes (x − mean)/(standard deviation), which has no fixed range.
    explanation: Both shift and rescale a feature without changing the shape of its distribution.

  - id: features-scaling-changes-the-penalty
    kind: number
    difficulty: hard
    tags: [features.scale-sensitivity, features.standardization]
    prompt: >-
      A model $\hat{y} = wx$ is fitted by minimising $\sum_i (y_i - w x_i)^2 + \lambda w^2$. With
      $x$ in metres, every prediction is exactly half of the unpenalised least-squares prediction.
      You rewrite $x$ in units of half a metre, which doubles its values, and refit with the same
      $\lambda$. What fraction of the unpenalised prediction is each prediction now? Give two
      decimals.
    answer: '0.80'
    tolerance: 0.005
    explanation: >-
      Ridge multiplies the prediction by S/(S + λ), where S = Σx², so at first λ = S. Doubling x
      makes the factor 4S/(4S + S) = 0.8. A feature with larger values is penalised less, which is
      why features are standardised first.

  - id: features-ridge-with-dropped-level
    difficulty: hard
    tags: [features.one-hot]
    prompt: >-
      A categorical feature has levels $A$ and $B$, with 2 rows each. The mean target is 0 in $A$
      and 12 in $B$. Ridge regression minimises $\sum_i (y_i - b - w^\top x_i)^2 + 2\|w\|^2$, where
      the intercept $b$ is not penalised and the columns are not rescaled. Model 1 has a 0/1
      indicator column for each level. Model 2 drops the column for $A$ and keeps the one for $B$.
      What does each model predict for a row of level $B$?
    options:
      - wrong: '9 with both columns, 9 with one'
        note: Dropping a column is harmless without a penalty, but not with one.
      - wrong: '8 with both columns, 9 with one'
        note: Two columns share the gap, which makes it cheaper.
      - wrong: '6 with both columns, 6 with one'
        note: That shrinks towards 0, but the free intercept centres the fit on 6.
      - right: '9 with both columns, 8 with one'
    explanation: >-
      The predictions are 6 ± g/2 for a gap g, and the squared error is (12 − g)² plus a constant.
      Two columns use weights ±g/2 and pay g², so g = 6. One column pays 2g², so g = 4.

  - id: features-leaked-correlation
    difficulty: hard
    tags: [features.target-encoding]
    prompt: >-
      A training set has very many categories, with exactly 4 rows in each. The targets $y_i$ are
      independent with variance $\sigma^2$, and have nothing to do with the categories. Each row is
      given the smoothed code $c = (\sum_{j} y_j + m\bar{y})/(4 + m)$, where the sum runs over its
      category, itself included, $\bar{y}$ is the overall mean and $m = 12$. You regress $y$ on $c$
      by least squares with an intercept. What are the slope and the training $R^2$?
    options:
      - wrong: Slope 4, R² of 0.50
        note: That is the correlation, not its square.
      - right: Slope 4, R² of 0.25
      - wrong: Slope 1, R² of 0.25
        note: That is the slope without smoothing; the regression undoes the shrinkage.
      - wrong: Slope 1, R² of 0.06
        note: Smoothing rescales every code alike, which cannot change R².
    explanation: >-
      The code is a quarter of the category mean, plus a constant. Regressing y on its category mean
      gives slope 1 and R² = (σ²/4)/σ². So the slope on the code is 4, and smoothing removes none of
      the leak.

  - id: features-skewed-binary-distance
    difficulty: medium
    tags: [features.standardization]
    prompt: >-
      Two independent binary features have P(x₁ = 1) = 0.5 and P(x₂ = 1) = 0.1. Both are
      standardised to variance 1. For two independent rows, let Dⱼ be the squared difference in
      standardised feature j. What are the ratios D₂/D₁ when both features differ, and E[D₂]/E[D₁]
      over all pairs?
    options:
      - wrong: '2.78 and 2.78'
        note: A mismatch on the rare feature is larger, but also rarer.
      - right: '2.78 and 1'
      - wrong: '1.67 and 0.6'
        note: That divides by the standard deviation where the square needs the variance.
      - wrong: '1 and 0.36'
        note: Those are the ratios before standardising.
    explanation: >-
      A mismatch contributes 1/(p(1 − p)), which is 4 for the first feature and 11.1 for the second.
      It happens with chance 2p(1 − p). So both features contribute 2 on average.

  - id: features-shift-with-interaction
    kind: multi
    difficulty: hard
    tags: [features.engineering]
    prompt: >-
      A model with an intercept is fitted by unpenalised least squares, with a design matrix of full
      column rank. It is then refitted after the raw inputs are shifted, $x_1 \to x_1 - a$ and $x_2
      \to x_2 - b$, with every derived feature recomputed from the shifted inputs. Each option lists
      all the features besides the intercept. For which feature sets are the fitted values sure to
      be unchanged, for all $a$, $b$ and targets $y$?
    options:
      - wrong: x₁, x₂, x₁x₂, x₁²x₂
        note: Shifting x₂ puts a multiple of x₁² into the last feature.
      - wrong: x₁, x₁x₂
        note: Shifting x₁ puts a multiple of x₂ into the product.
      - right: x₁, x₂, x₁x₂
      - wrong: x₁, x₁³, x₂
        note: Shifting the cube brings in x₁².
      - right: x₁, x₁², x₂
    explanation: >-
      The fit is unchanged when the shifted features span the same space. Expanding a shifted
      monomial produces every monomial that divides it. So all of those must already be in the
      model.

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
