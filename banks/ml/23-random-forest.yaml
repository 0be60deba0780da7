topic: random-forest
name: Bagging and random forests
area: Classifiers, ensembles and graphical models
aliases:
  - random forest
  - random forests
  - rf
  - bagging
  - bootstrap
  - oob
  - out of bag
questions:
  - id: random-forest-what-each-model-sees
    difficulty: easy
    tags: [random-forest.bagging]
    prompt: In standard bagging on a training set of n rows, what is each model trained on?
    options:
      - wrong: n rows drawn at random without replacement
        note: That is the whole training set in a new order, so every model would see the same data.
      - right: n rows drawn at random with replacement
      - wrong: Its own slice of a partition of the rows
        note: Bagging's samples overlap heavily, and each is as large as the original set.
      - wrong: The rows that the previous model got wrong
        note: That resembles boosting. Bagged models are trained independently.
    explanation: >-
      Each model gets a bootstrap sample: n draws with replacement, so some rows repeat and others
      are missing. The models' predictions are then averaged or put to a vote.

  - id: random-forest-name-in-full
    kind: text
    difficulty: easy
    tags: [random-forest.bagging]
    prompt: The word "bagging" is a contraction of which two words?
    answer:
      - bootstrap aggregating
      - bootstrap aggregation
      - bootstrap aggregate
      - bootstrapped aggregation
      - bootstrapped aggregating
      - bootstrap aggregated
      - bootstrap and aggregating
      - bootstrap and aggregation
      - bootstrapping and aggregating
      - bootstrapping and aggregation
      - bootstrapping aggregation
      - bootstrapping aggregating
      - bootstrap + aggregating
      - bootstrap + aggregation
      - bootstrap and aggregate
    explanation: >-
      Bagging is short for bootstrap aggregating. The bootstrap supplies varied training sets, and
      aggregation combines the models fitted to them into a steadier predictor.

  - id: random-forest-best-base-learner
    difficulty: easy
    tags: [random-forest.bagging, random-forest.variance-reduction]
    prompt: Which base learner usually gains most from being bagged?
    options:
      - right: A deep decision tree with no pruning
      - wrong: A 50-nearest-neighbour model
        note: It already averages many rows, so resampling barely changes it.
      - wrong: A least-squares straight line
        note: It is stable, and the average of the bootstrap lines is close to the original line.
      - wrong: A heavily penalised ridge model
        note: Its error is mostly bias, which averaging does not remove.
    explanation: >-
      Bagging reduces variance, so it helps most with unstable, low-bias learners such as deep
      trees. A stable learner gives nearly the same fit on each resample, which leaves little to
      average away.

  - id: random-forest-variance-of-the-mean
    difficulty: medium
    tags: [random-forest.variance-reduction]
    variables:
      var: [4, 8, 10, 20]
      rho: [0.2, 0.3, 0.4, 0.6]
      b: [4, 5, 10, 20]
    let:
      v: rho * var + (1 - rho) * var / b
    where:
      - abs(rho * b - 1) > 0.01
      - abs(rho * b - 1 + rho) > 0.01
    prompt: >-
      At a given input, each of <<b>> regression trees has prediction variance <<var>>, and every
      pair of trees has correlation <<rho>>. What is the variance of their average?
    options:
      - right: <<v:2>>
      - wrong: <<var / b:2>>
        note: This would hold for uncorrelated trees.
      - wrong: <<(1 - rho) * var / b:2>>
        note: This is the part that averaging shrinks. The shared part, ρσ², must be added.
      - wrong: <<rho * var:2>>
        note: This is the floor that the variance approaches with infinitely many trees.
    explanation: >-
      For B trees the variance is ρσ² + (1 − ρ)σ²/B = <<rho * var>> + <<(1 - rho) * var / b>> =
      <<v:2>>. More trees shrink the second term but not the first, which falls when the trees are
      made less correlated.

  - id: random-forest-more-trees
    difficulty: medium
    tags: [random-forest.variance-reduction]
    prompt: >-
      You grow a random forest from 500 trees to 5,000, with all other settings fixed. What
      typically happens to its test error?
    options:
      - wrong: It falls steadily, as the bias shrinks
        note: All the trees come from one procedure, so their average has the bias of a single one.
      - wrong: It falls to about a tenth of what it was
        note: Bias, noise and the variance that the trees share are not averaged away.
      - right: It stays near the level that it had reached
      - wrong: It rises, as the forest starts to overfit
        note: Extra trees refine the same average. They do not make the model more flexible.
    explanation: >-
      Test error levels off, because the forest converges to a fixed average as trees are added. By
      500 trees most of the removable variance is usually gone, and further trees mainly cost time
      and memory.

  - id: random-forest-why-sample-features
    difficulty: easy
    tags: [random-forest.feature-subsets]
    prompt: Why does a random forest consider only a random subset of the features at each split?
    options:
      - wrong: To keep some features back for validating the tree
        note: Validation uses rows that a tree has not seen, not features.
      - wrong: To eliminate irrelevant features from the model
        note: The subsets are random and redrawn, so no feature is removed.
      - wrong: To make each single tree more accurate by itself
        note: A tree denied its best split is usually a little worse. The gain is in the average.
      - right: To make the trees less correlated with each other
    explanation: >-
      Sampling features stops all the trees from opening with the same strong splits. Their errors
      are then less correlated, so averaging removes more variance.

  - id: random-forest-useful-feature-on-offer
    kind: number
    difficulty: medium
    tags: [random-forest.feature-subsets]
    variables:
      p: [8, 9, 10, 12, 16]
      m: 3..4
    let:
      miss: (p - m) * (p - m - 1) / (p * (p - 1))
    prompt: >-
      Only 2 of a data set's <<p>> features are informative. At each split, a random forest draws
      <<m>> distinct features as candidates. What is the probability that at least one candidate is
      informative? Give three decimals.
    answer: <<1 - miss:3>>
    tolerance: 0.002
    explanation: >-
      The chance that both are missed is C(<<p - 2>>, <<m>>)/C(<<p>>, <<m>>) =
      <<comb(p - 2, m)>>/<<comb(p, m)>>, which leaves <<1 - miss:3>>. All other splits have nothing
      but noise to choose from. With few useful features, a forest needs larger subsets.

  - id: random-forest-all-features-allowed
    kind: multi
    difficulty: medium
    tags: [random-forest.feature-subsets, random-forest.bagging]
    prompt: >-
      A random forest on 25 features is changed from 5 candidate features per split to all 25. It
      still uses bootstrap samples. Which statements are true?
    options:
      - wrong: The trees are now all identical
        note: Each tree still sees its own bootstrap sample.
      - right: Each split takes longer to find
      - right: The method is now plain bagging of trees
      - wrong: Out-of-bag error can no longer be computed
        note: It depends on sampling rows, which has not changed.
      - right: The trees tend to become more alike
    explanation: >-
      With every feature on offer at every split, a random forest is simply bagged trees. Each split
      searches five times as many features, and the strongest tend to win in every tree, so the
      trees grow more correlated.

  - id: random-forest-how-oob-works
    kind: card
    difficulty: easy
    tags: [random-forest.oob-error]
    prompt: How is the out-of-bag error of a random forest computed?
    answer: >-
      Each training row is predicted by only the trees whose bootstrap samples left it out. The
      error of those predictions, over all rows, estimates test error without a separate validation
      set.
    explanation: >-
      Each row is judged by a fraction of the trees, so in a small forest the estimate tends to be
      pessimistic.

  - id: random-forest-oob-vote
    difficulty: medium
    tags: [random-forest.oob-error]
    prompt: >-
      A forest has 7 trees. A row of class A is in the bootstrap samples of trees 1, 2, 4 and 6 and
      no others. Trees 1 to 7 predict A, A, B, A, A, A and B for it. How does the row count in the
      forest's out-of-bag error?
    options:
      - wrong: As two errors, one per wrong tree
        note: The out-of-bag trees are combined into a single prediction for each row.
      - right: As one error, by a vote of 2 to 1
      - wrong: As correct, by a vote of 5 to 2
        note: This lets all the trees vote, including the four that were trained on the row.
      - wrong: As correct, by a vote of 4 to 0
        note: These are the trees that saw the row, the very ones that must be excluded.
    explanation: >-
      Trees 3, 5 and 7 did not see the row, and they vote B, A and B, so it is misclassified. The
      trees that trained on it are excluded, since they may simply have memorised it.

  - id: random-forest-oob-with-repeat-visits
    difficulty: medium
    tags: [random-forest.oob-error]
    prompt: >-
      A data set has 20 near-identical scans from each patient, all with that patient's diagnosis. A
      forest bootstraps individual scans. How will its out-of-bag error probably compare with its
      error on new patients?
    options:
      - right: Lower, as the trees have seen other scans of the same patient
      - wrong: Similar, as no tree votes on a scan that it was trained on
        note: The scan is unseen, but its near copies are almost surely in the sample.
      - wrong: Higher, as each scan is judged by about a third of the trees
        note: That effect is slight in a large forest, and is swamped here by the leak.
      - wrong: Higher, as the repeated scans make each of the trees overfit
        note: >-
          Memorising a patient helps on that patient's left-out scans, so it lowers this estimate.
    explanation: >-
      The out-of-bag error is too optimistic, because near copies of a left-out scan are in the
      tree's training sample. The estimate assumes independent rows. With grouped data, hold out
      whole patients instead.

  - id: random-forest-rows-left-out
    kind: number
    difficulty: medium
    tags: [random-forest.oob-fraction]
    variables:
      n: 3..8
    let:
      p: (1 - 1 / n)^n
    prompt: >-
      A bootstrap sample of size <<n>> is drawn from <<n>> rows. What is the probability that one
      particular row is left out of it? Give three decimals.
    answer: <<p:3>>
    tolerance: 0.002
    explanation: >-
      Each of the <<n>> draws misses the row with probability <<n - 1>>/<<n>>, so all of them miss
      it with probability <<p:3>>. The draws are independent, which gives (1 − 1/n)ⁿ. This rises
      towards 1/e as n grows.

  - id: random-forest-distinct-rows
    difficulty: easy
    tags: [random-forest.oob-fraction]
    prompt: >-
      Each tree of a forest gets a standard bootstrap sample from a large training set. About what
      share of the original rows appears in a given tree's sample?
    options:
      - wrong: '37%'
        note: That is the share left out, the tree's out-of-bag rows.
      - right: '63%'
      - wrong: 33%
        note: About a third is near the share that is left out, not the share that is drawn.
      - wrong: '50%'
        note: A row is missed with probability close to 1/e, not one half.
    explanation: >-
      About 1 − 1/e ≈ 63% of the rows appear at least once. A row escapes all n draws with
      probability (1 − 1/n)ⁿ, which is close to 1/e for large n.

  - id: random-forest-permutation-importance
    kind: card
    difficulty: easy
    tags: [random-forest.feature-importance]
    prompt: >-
      How does a random forest measure a feature's permutation importance, and how can correlated
      features distort it?
    answer: >-
      Shuffle that feature's values among out-of-bag or held-out rows, and see how much the error
      rises. A near-duplicate feature still supplies the same information, so each of the pair can
      look less important than it would alone.
    explanation: >-
      Shuffling breaks the link between the feature and the target while keeping the distribution of
      its values.

  - id: random-forest-correlation-from-two-forests
    kind: number
    difficulty: hard
    tags: [random-forest.variance-reduction]
    prompt: >-
      At one input, the trees of a forest are identically distributed, and every pair has the same
      correlation $\rho$. Over training sets and the forest's own randomness, one tree's prediction
      has variance 20, and the mean of 4 trees has variance 8. What is the smallest number of trees
      whose mean has variance at most 4.5?
    answer: '32'
    explanation: >-
      The variance of the mean of B trees is c + (20 − c)/B, where c is the covariance of two trees.
      From B = 4, c = 4. Then 16/B ≤ 0.5 needs B = 32, and no number of trees gets below 4.

  - id: random-forest-no-oob-vote
    kind: number
    difficulty: medium
    tags: [random-forest.oob-error, random-forest.oob-fraction]
    prompt: >-
      A forest has 5 trees, each grown on its own bootstrap sample of $n$ rows from $n = 10000$. A
      row has an out-of-bag prediction if at least one tree was grown without it. To the nearest
      ten, how many rows do you expect to have none?
    answer: '1010'
    tolerance: 6
    explanation: >-
      A row is in one sample with probability about 1 − 1/e = 0.632, and in all five with
      probability 0.632⁵ ≈ 0.101. So about a tenth of the rows have no out-of-bag tree, and the
      estimate needs a larger forest.

  - id: random-forest-cannot-extrapolate
    kind: multi
    difficulty: hard
    tags: [random-forest.bagging]
    prompt: >-
      A regression forest averages trees whose leaves predict the mean target of their training
      rows. It is trained on one feature with $x \in [0, 10]$, where $y = 3x$ exactly and both ends
      occur in the data. Let $F$ be its prediction function. Which statements are guaranteed?
    options:
      - right: F(20) ≤ 30
      - wrong: F(20) approaches 60 as trees are added
        note: Every leaf predicts a mean of training targets, and none of those is above 30.
      - wrong: F(10) = 30
        note: >-
          A tree whose sample lacks that row, or whose last leaf holds others too, predicts less.
      - right: F never decreases as x grows
      - right: F(20) = F(100)
    explanation: >-
      Beyond the largest threshold, each tree returns its last leaf, which is a mean of targets no
      larger than 30. Leaves further right hold larger targets, so every tree is a rising staircase.
      A forest cannot continue a trend.

  - id: random-forest-bagging-a-mean
    kind: number
    difficulty: hard
    tags: [random-forest.bagging, random-forest.variance-reduction]
    prompt: >-
      A learner predicts the mean of its training targets. There are $n = 10$ independent targets
      with variance $\sigma^2 = 20$. You bag it by averaging its predictions over $B = 3$
      independent bootstrap samples of size 10. Over both the data and the resampling, what is the
      variance of the bagged prediction? Give two decimals.
    answer: '2.60'
    tolerance: 0.005
    explanation: >-
      The sample mean has variance 2, and each bootstrap mean adds noise of variance (n − 1)σ²/n² =
      1.8 around it. Averaging three leaves 2 + 0.6. Bagging cannot improve a learner that is linear
      in the data, and a finite number of samples makes it worse.

  - id: random-forest-root-feature-rank
    kind: number
    difficulty: medium
    tags: [random-forest.feature-subsets]
    prompt: >-
      A forest has 6 features and draws 3 distinct ones at random as the candidates for each split.
      At the root, suppose that the features always rank in the same strict order of merit, and that
      the best candidate is used. What is the probability that a root splits on the second-best
      feature? Give two decimals.
    answer: '0.30'
    tolerance: 0.005
    explanation: >-
      The second-best feature must be drawn and the best must not. Its two companions then come from
      the other four, in 6 of the 20 possible draws. The best feature is used in half of the trees,
      which leaves room for variety.

  - id: random-forest-permutation-against-refit
    kind: number
    difficulty: hard
    tags: [random-forest.oob-error]
    prompt: >-
      The target is $y = x_1$, where $x_1$ has variance 3, and $x_2$ is an exact copy of $x_1$. A
      forest has in effect learnt $f(x) = (x_1 + x_2)/2$. The permutation importance of $x_1$ is the
      rise in mean squared error when $x_1$ is replaced by an independent draw from its
      distribution, with no refitting. What is its value? Give two decimals.
    answer: '1.50'
    tolerance: 0.005
    explanation: >-
      The error becomes half the difference of two independent draws, whose mean square is (3 + 3)/4
      = 1.5. Without the copy the importance would be 6, and with refitting it would be 0.
      Correlated features hide one another's importance.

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

  - id: random-forest-oob-from-the-grid
    difficulty: easy
    tags: [random-forest.oob-error, random-forest.bagging]
    prompt: >-
      Each cell shows how often a tree's bootstrap sample drew an example. Which trees vote in the
      out-of-bag prediction for example S?

      ![A grid of counts for five trees and five training examples, P to
      T](figures/bootstrap-counts.png)
    options:
      - wrong: Trees 1 and 4
        note: These two were trained on S, so their votes would flatter the forest.
      - wrong: Trees 1 to 5
        note: >-
          The whole forest votes on new data, but an out-of-bag vote leaves out trees that saw the
          example.
      - right: Trees 2, 3 and 5
      - wrong: Tree 4 alone
        note: It drew S twice, so S is not out of its bag.
    explanation: >-
      An example is out of bag for the trees whose samples never drew it: those with a 0 in its
      column. They have not seen it, so their vote is a fair test without a separate validation set.

  - id: random-forest-correlation-from-the-floor
    kind: number
    difficulty: hard
    tags: [random-forest.variance-reduction]
    prompt: >-
      The curve shows the variance of a forest's prediction at one input. The trees are identically
      distributed, and every pair has the same correlation ρ. Estimate ρ to two decimals.

      ![Variance of a forest's prediction against its number of trees](figures/forest-variance.png)
    answer: 0.25
    tolerance: 0.03
    explanation: >-
      The mean of B trees has variance ρσ² + (1 − ρ)σ²/B, which starts at σ² = 8 and levels off at
      ρσ² = 2. So ρ = 0.25. More trees cannot lower that floor, but making them less alike can.
