topics:
- topic: statistics
  questions:
  - id: statistics-box-plot-spread
    kind: number
    difficulty: easy
    tags: [statistics.range, statistics.median]
    prompt: >-
      What is the interquartile range of these delivery times, in days?

      ![A horizontal box plot of delivery times in days, with one point beyond a
      whisker](figures/box-plot.png)
    answer: 6
    tolerance: 0.3
    explanation: >-
      The box runs from the first quartile, 4, to the third, 10, so the interquartile range is 6
      days. The line inside it is the median. The point at 22 lies more than 1.5 interquartile
      ranges beyond the box, so it is drawn apart from the whisker.

  - id: statistics-read-the-quantile-plot
    difficulty: medium
    tags: [statistics.skew-robustness]
    prompt: >-
      This normal Q–Q plot shows a standardised sample. How does its distribution differ from a
      normal one?

      ![Sample quantiles against normal quantiles, with a dashed
      diagonal](figures/quantile-plot.png)
    options:
      - wrong: It is symmetric with lighter tails
        note: The right end would then fall below the line while the left end rose above it.
      - right: It is skewed to the right
      - wrong: It is skewed to the left
        note: A long left tail would put both ends below the line.
      - wrong: It is symmetric with heavier tails
        note: The left end would then fall below the line while the right end rose above it.
    explanation: >-
      Both ends lie above the line: the smallest values are less extreme than a normal's, and the
      largest are more extreme. A short left tail with a long right one is right skew.

- topic: probability
  questions:
  - id: probability-area-under-steps
    kind: number
    difficulty: medium
    tags: [probability.posterior]
    prompt: >-
      X has this density. What is P(X > 2.5 | X > 2)? Give two decimals.

      ![A probability density made of four flat steps between 0 and 4](figures/step-density.png)
    answer: 0.70
    tolerance: 0.01
    explanation: >-
      Probabilities are areas: P(X > 2.5) = 0.5 × 0.3 + 0.2 = 0.35 and P(X > 2) = 0.3 + 0.2 = 0.5.
      The first event lies inside the second, so the conditional probability is 0.35/0.5 = 0.7.

- topic: linear-algebra
  questions:
  - id: linear-algebra-determinant-from-arrows
    difficulty: medium
    tags: [linear-algebra.determinant, linear-algebra.matrix]
    prompt: >-
      The arrows show where a matrix A sends e₁ = (1, 0) and e₂ = (0, 1). What is det A?

      ![Two arrows from the origin on a grid, and the parallelogram that they
      span](figures/linear-map.png)
    options:
      - right: −5
      - wrong: '1'
        note: That is the product of the main diagonal alone.
      - wrong: '5'
        note: >-
          That is the area. The map also reverses orientation, which makes the determinant negative.
      - wrong: '7'
        note: The two diagonal products are subtracted, not added.
    explanation: >-
      The arrows are the columns of A, (1, 2) and (3, 1), so det A = 1 × 1 − 3 × 2 = −5. Areas grow
      fivefold. The sign is negative because Ae₂ lies clockwise from Ae₁, whereas e₂ lies
      anticlockwise from e₁.

- topic: vc-dimension
  questions:
  - id: vc-dimension-pick-the-shattered-set
    difficulty: medium
    tags: [vc-dimension.rectangles, vc-dimension.shattering]
    prompt: >-
      A classifier labels as positive the points in an axis-aligned rectangle, edges included. Which
      set of four points can such classifiers shatter?

      ![Four panels, P to S, each with an arrangement of four points](figures/rectangle-sets.png)
    options:
      - wrong: Set P
        note: A rectangle that holds two opposite corners holds the other two as well.
      - wrong: Set Q
        note: A rectangle that holds the three outer points holds the inner one as well.
      - wrong: Set R
        note: A rectangle that holds the two end points holds those between them as well.
      - right: Set S
    explanation: >-
      In the diamond each point is the only extreme one in its direction, so one edge can leave it
      out without affecting the others. All 16 labellings are therefore possible. Shattering one set
      of four is enough to show a VC dimension of at least 4.

- topic: bias-variance
  questions:
  - id: bias-variance-four-targets
    difficulty: easy
    tags: [bias-variance.diagnosis, bias-variance.decomposition]
    prompt: >-
      Each dot is an estimate from a different training set, and the cross is the true value. Which
      estimator has high bias and low variance?

      ![Four targets, P to S, each with a cross at its centre and a group of
      dots](figures/targets.png)
    options:
      - wrong: Estimator P
        note: 'Its dots are scattered around the truth: low bias and high variance.'
      - right: Estimator Q
      - wrong: Estimator R
        note: 'Its dots are close together and on the truth: both are low.'
      - wrong: Estimator S
        note: 'Its dots are scattered and off centre: both are high.'
    explanation: >-
      Bias is how far the average estimate lies from the truth, and variance is how widely the
      estimates scatter. A tight group in the wrong place is consistently wrong, as an over-simple
      model tends to be.

  - id: bias-variance-next-step-from-curves
    difficulty: medium
    tags: [bias-variance.diagnosis, bias-variance.remedies]
    prompt: >-
      Given these learning curves, which step is most likely to lower the validation error?

      ![Training and validation error against the number of training
      examples](figures/learning-curve.png)
    options:
      - wrong: Weakening the regularisation
        note: >-
          That lets the model fit its training set still more closely, which is not what it lacks.
      - right: Collecting more examples
      - wrong: Adding polynomial features
        note: >-
          More capacity lowers the training error, which is already small, and tends to widen the
          gap.
      - wrong: Running the optimiser longer
        note: The small training error shows that optimisation is not the problem.
    explanation: >-
      Training error is low, validation error is far above it, and the gap is still closing: the
      model has high variance. More data or stronger regularisation treats that. With high bias, the
      two curves would meet at a high error.

  - id: bias-variance-curves-that-cross
    difficulty: medium
    tags: [bias-variance.tradeoff]
    prompt: >-
      Two models are trained on growing samples from one source. Compared with Q, what does model P
      most likely have?

      ![Validation error of models P and Q against the number of training
      examples](figures/two-learning-curves.png)
    options:
      - wrong: Lower bias and higher variance
        note: Such a model does worse on small samples and better on large ones, as Q does.
      - wrong: Lower bias and lower variance
        note: P would then do better at every sample size.
      - right: Higher bias and lower variance
      - wrong: Higher bias and higher variance
        note: P would then do worse at every sample size.
    explanation: >-
      P wins on small samples, where variance dominates, but levels off at a higher error, which
      more data cannot remove. That is the mark of the simpler model. Which model is better depends
      on how much data there is.

- topic: gradient-descent
  questions:
  - id: gradient-descent-rate-from-the-loss
    difficulty: hard
    tags: [gradient-descent.learning-rate, gradient-descent.update]
    prompt: >-
      Gradient descent minimises f(w) = w² from w = 1, with a different fixed positive learning rate
      in each run. Which learning rate could have produced run Q?

      ![Loss against step for four runs, P to S, on a logarithmic scale](figures/loss-curves.png)
    options:
      - right: '0.8'
      - wrong: '0.4'
        note: That multiplies w by 0.2, so the loss would fall 25-fold at every step.
      - wrong: '0.1'
        note: That multiplies the loss by 0.64 a step, leaving about 0.03 after eight steps.
      - wrong: '0.6'
        note: That multiplies w by −0.2, so the loss would fall 25-fold at every step.
    explanation: >-
      Each step multiplies the loss by (1 − 2η)², and Q falls to about 0.0003 in eight steps, a
      factor of 0.36 a step. So 1 − 2η = ±0.6, and η is 0.2 or 0.8. With 0.8 the weight overshoots
      and changes sign at every step, which the loss curve cannot show.

  - id: gradient-descent-step-on-contours
    difficulty: medium
    tags: [gradient-descent.update]
    prompt: >-
      These are the contours of a loss, with its minimum at the cross. Along which arrow does plain
      gradient descent step from the dot?

      ![Elliptical contours around a cross, and four arrows, P to S, from one
      point](figures/contours.png)
    options:
      - wrong: Arrow P
        note: It points at the minimum, as Newton's method would on this quadratic loss.
      - wrong: Arrow Q
        note: That is the gradient itself, which points uphill.
      - wrong: Arrow R
        note: It runs along the contour, where the loss does not change to first order.
      - right: Arrow S
    explanation: >-
      The negative gradient is perpendicular to the contour through the point, on the downhill side.
      On elongated contours it generally misses the minimum, which is why gradient descent zigzags
      along narrow valleys.

- topic: metrics
  questions:
  - id: metrics-roc-under-a-limit
    kind: number
    difficulty: medium
    tags: [metrics.roc-curve]
    prompt: >-
      A screening test must have a specificity of at least 90%. What is the highest recall that it
      can reach with one of these models? Give one decimal.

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
    difficulty: hard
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

- topic: imbalance
  questions:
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

- topic: regression-diagnostics
  questions:
  - id: regression-diagnostics-spot-unequal-variance
    difficulty: easy
    tags: [regression-diagnostics.heteroscedasticity]
    prompt: >-
      Which residual plot is the clearest sign of heteroscedasticity?

      ![Four plots, P to S, of residuals against fitted values](figures/residual-plots.png)
    options:
      - wrong: Plot P
        note: An even band around zero is what a well-specified model gives.
      - wrong: Plot Q
        note: Its mean bends, but the scatter around the bend keeps the same width.
      - right: Plot R
      - wrong: Plot S
        note: It has one outlier, and an even spread otherwise.
    explanation: >-
      Heteroscedasticity is error variance that changes, and here the residuals fan out as the
      fitted value grows. Least squares stays unbiased, but its usual standard errors are no longer
      reliable.

  - id: regression-diagnostics-spot-the-missing-term
    difficulty: easy
    tags: [regression-diagnostics.transformation, regression-diagnostics.reading-scatterplots]
    prompt: >-
      Four straight lines were fitted, each to its own data with one predictor x. Which fit would
      gain most from an added x² term?

      ![Four plots, P to S, of residuals against fitted values](figures/residual-plots.png)
    options:
      - wrong: Fit P
        note: Its residuals show no pattern for a new term to explain.
      - right: Fit Q
      - wrong: Fit R
        note: >-
          Its spread changes but its mean does not, which calls for weights or a transformed
          response.
      - wrong: Fit S
        note: One stray point calls for a look at that case, not for a new term.
    explanation: >-
      Residuals that are positive at both ends and negative in the middle show curvature that the
      line has missed. A squared term can absorb it, and the model stays linear in its coefficients.

  - id: regression-diagnostics-most-influential-point
    difficulty: medium
    tags: [regression-diagnostics.leverage, regression-diagnostics.outliers]
    prompt: >-
      A least-squares line is fitted to all these points. Removing which one would change its slope
      most?

      ![A scatterplot of a small cluster and four named points, P to S](figures/influence.png)
    options:
      - right: Point P
      - wrong: Point Q
        note: Its residual is large, but it lies near the mean of x, so it mainly lifts the line.
      - wrong: Point R
        note: It has high leverage, but it lies close to the trend of the cluster.
      - wrong: Point S
        note: It lies below the trend, but near the mean of x, where it has little leverage.
    explanation: >-
      Influence on the slope takes both leverage and disagreement with the other points, and P has
      both. It is far out in x and far below the cluster's trend, so it drags the line towards
      itself.

- topic: regularization
  questions:
  - id: regularization-read-the-lasso-path
    kind: number
    difficulty: easy
    tags: [regularization.lasso]
    prompt: >-
      These are the coefficient paths of a lasso fit with five features. How many features does the
      model use at λ = 2?

      ![Five coefficients, P to T, plotted against the penalty](figures/lasso-path.png)
    answer: 3
    explanation: >-
      At λ = 2 the coefficients of R and S have reached exactly zero, which leaves P, Q and T. The
      L1 penalty removes features one by one as it grows. Ridge would shrink all five but keep them
      in the model.

- topic: logistic-regression
  questions:
  - id: logistic-regression-weights-from-the-curve
    difficulty: medium
    tags: [logistic-regression.probability-output]
    prompt: >-
      This is the curve of a logistic model, P(y = 1) = σ(wx + b). What are its parameters?

      ![An S-shaped curve of predicted probability against x](figures/logistic-curve.png)
    options:
      - wrong: w = 2, b = −6
        note: That crosses 0.5 at the same place, but rises with x.
      - wrong: w = −2, b = −6
        note: That falls, but crosses 0.5 at x = −3.
      - right: w = −2, b = 6
      - wrong: w = 2, b = 6
        note: That rises, and crosses 0.5 at x = −3.
    explanation: >-
      The curve falls, so w is negative, and it crosses 0.5 at x = 3, so 3w + b = 0. The size of w
      sets the steepness: the slope at the midpoint is w/4.

  - id: logistic-regression-read-the-reliability-diagram
    kind: number
    difficulty: easy
    tags: [logistic-regression.probability-output]
    prompt: >-
      This is a classifier's reliability diagram. Of 200 cases to which it gives a probability of
      0.9, about how many are positive?

      ![Observed share of positives against predicted probability, with a dashed
      diagonal](figures/reliability.png)
    answer: 140
    tolerance: 4
    explanation: >-
      At a predicted 0.9 the observed share is 0.7, so about 140 of the 200 are positive. A
      calibrated model would follow the diagonal and give 180. This one is overconfident at both
      ends.

- topic: knn
  questions:
  - id: knn-vote-on-the-grid
    difficulty: medium
    tags: [knn.effect-of-k]
    prompt: >-
      The star is classified by an unweighted vote of its k nearest neighbours, by Euclidean
      distance. What is predicted for k = 3, and then for k = 5?

      ![Circles, triangles and one star on a square grid](figures/neighbours.png)
    options:
      - wrong: Triangle, then triangle
        note: Two of the nearest three are circles, at distances 2 and √5.
      - wrong: Triangle, then circle
        note: The nearest point is a triangle, but the next two are circles and outvote it.
      - right: Circle, then triangle
      - wrong: Circle, then circle
        note: The fourth and fifth neighbours are both triangles, which turns the vote.
    explanation: >-
      By distance the neighbours are triangle (1), circle (2), circle (2.2), triangle (3) and
      triangle (3.6). Circles win 2–1 among three, and triangles win 3–2 among five. Near a class
      boundary, the choice of k decides the answer.

  - id: knn-spot-the-boundary
    difficulty: medium
    tags: [knn.effect-of-k, knn.one-nn-error]
    prompt: >-
      Each panel shows a classifier with its training points. Which one is 1-nearest neighbour?

      ![Four panels, P to S, with different decision boundaries over the same
      points](figures/boundaries.png)
    options:
      - wrong: Panel P
        note: >-
          Its smooth boundary leaves some training points on the wrong side. It is an RBF-kernel
          SVM.
      - right: Panel Q
      - wrong: Panel R
        note: One straight line that misclassifies training points comes from a linear model.
      - wrong: Panel S
        note: Its edges are all parallel to the axes, as a decision tree's are.
    explanation: >-
      With one neighbour, every training point lies in a region of its own class, so the boundary
      bends around stray points. It is made of short straight pieces, each halfway between two
      points of different classes.

- topic: decision-trees
  questions:
  - id: decision-trees-spot-the-boundary
    difficulty: easy
    tags: [decision-trees.prediction]
    prompt: >-
      Four models were fitted to the two features on the axes. Which boundary belongs to a shallow
      decision tree?

      ![Four panels, P to S, with different decision boundaries over the same
      points](figures/boundaries.png)
    options:
      - wrong: Panel P
        note: Threshold tests on single features cannot draw a smooth curve.
      - wrong: Panel Q
        note: Its edges run at many angles, whereas a tree's follow the axes.
      - wrong: Panel R
        note: A slanted line needs a weighted sum of both features.
      - right: Panel S
    explanation: >-
      Each split compares one feature with a threshold, so a tree's regions are rectangles with
      sides parallel to the axes. It can follow a slanted or curved boundary only as a staircase.

  - id: decision-trees-depth-from-the-curve
    kind: number
    difficulty: easy
    tags: [decision-trees.pruning]
    prompt: >-
      Which maximum depth should be chosen for this tree?

      ![Training and validation error against a tree's maximum depth](figures/depth-curve.png)
    answer: 4
    explanation: >-
      Choose the depth with the lowest validation error, which is 4. Training error keeps falling
      beyond it, because the extra splits fit noise in the training set.

- topic: naive-bayes
  questions:
  - id: naive-bayes-posterior-from-bars
    kind: number
    difficulty: hard
    tags: [naive-bayes.decision-rule, naive-bayes.combining-evidence]
    prompt: >-
      A Bernoulli naive Bayes filter uses only these two words, and one email in five is spam. An
      email contains "offer" but not "meeting". What probability of spam does the filter give it?
      Give two decimals.

      ![Bars for how often the words offer and meeting appear in spam and in other
      mail](figures/word-rates.png)
    answer: 0.67
    tolerance: 0.01
    explanation: >-
      Spam scores 0.2 × 0.8 × (1 − 0.2) = 0.128 and other mail 0.8 × 0.2 × (1 − 0.6) = 0.064, so the
      posterior is 2/3. The absent word is evidence too. Ignoring it would give 0.5.

- topic: bayesian-networks
  questions:
  - id: bayesian-networks-independences-in-the-graph
    difficulty: hard
    tags: [bayesian-networks.collider, bayesian-networks.chain]
    prompt: >-
      Which of these independences does the network guarantee?

      ![A directed graph with arrows from P to R, Q to R, Q to S and R to T](figures/network.png)
    options:
      - right: P and S, given nothing
      - wrong: P and S, given T
        note: T descends from the collider R, so observing it opens the path through R and Q.
      - right: P and S, given Q and T
      - right: S and T, given R
      - wrong: S and T, given P
        note: P is not on the path S ← Q → R → T, which stays open.
    explanation: >-
      The path P → R ← Q → S is blocked at the collider R until R or its descendant T is observed.
      Observing Q as well blocks it again. The path from S to T passes through R as a chain, so
      observing R blocks that one.

  - id: bayesian-networks-parameters-of-the-graph
    kind: number
    difficulty: medium
    tags: [bayesian-networks.cpt]
    prompt: >-
      Q takes three values, and the other four variables are binary. How many free parameters do
      this network's probability tables have in all?

      ![A directed graph with arrows from P to R, Q to R, Q to S and R to T](figures/network.png)
    answer: 14
    explanation: >-
      A node needs (its values − 1) numbers for each setting of its parents: P 1, Q 2, R 6, S 3 and
      T 2, or 14 in all. A full joint table would need 47.

- topic: lda
  questions:
  - id: lda-direction-on-the-plot
    difficulty: medium
    tags: [lda.fisher-criterion]
    prompt: >-
      The two classes have the same covariance. Along which direction should the points be projected
      to maximise Fisher's criterion?

      ![Two clouds of points, and a fan of four arrows, P to S](figures/two-classes.png)
    options:
      - wrong: Direction P
        note: >-
          It joins the means, but the classes spread so widely along it that their projections
          overlap.
      - wrong: Direction Q
        note: >-
          That is the direction of greatest spread within each class, which the criterion penalises.
      - wrong: Direction R
        note: The two means have nearly the same height, so their projections would almost coincide.
      - right: Direction S
    explanation: >-
      Fisher's direction is Σ⁻¹(μ₁ − μ₂), which turns the line between the means towards the
      direction in which the classes are thin. Along S the means are closer than along P, but the
      spread within each class is far smaller.

  - id: lda-regions-from-densities
    difficulty: easy
    tags: [lda.qda]
    prompt: >-
      QDA has fitted these densities to two equally common classes. Which inputs does it assign to
      class Q?

      ![Two bell curves, P and Q, over the same axis](figures/class-densities.png)
    options:
      - right: x = −4
      - wrong: x = 0
        note: P's density is about three times Q's here.
      - wrong: x = 1
        note: This is Q's mean, but P's density is still the higher one.
      - right: x = 4
    explanation: >-
      With equal priors, the class with the higher density wins, and the wider class Q wins in both
      tails. Unequal variances give two boundary points. LDA, with one shared variance, would give a
      single threshold.

- topic: svm
  questions:
  - id: svm-points-that-hold-the-line
    difficulty: medium
    tags: [svm.find-support-vectors, svm.support-vectors]
    prompt: >-
      The line is the boundary of a hard-margin linear SVM. Which points would move it if they alone
      were removed?

      ![Circles and triangles on a grid with a line between them. Five points are named P to
      T](figures/margin.png)
    options:
      - right: Point P
      - right: Point Q
      - wrong: Point R
        note: It lies well behind the margin, so its constraint is slack.
      - right: Point S
      - wrong: Point T
        note: It is farther from the line than S, so it has no weight in the solution.
    explanation: >-
      P, Q and S are the nearest points to the line, all at the same distance, and each of them
      holds the margin in place. Without any one of these support vectors a wider margin is
      possible. Removing any other point changes nothing.

- topic: ensembles
  questions:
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

- topic: random-forest
  questions:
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

- topic: boosting
  questions:
  - id: boosting-reweight-from-the-plot
    kind: number
    difficulty: hard
    tags: [boosting.adaboost-reweighting]
    prompt: >-
      AdaBoost starts with equal weights on these ten points, and its first stump is the dashed
      line. After reweighting and normalising, what is the total weight of the six points on the
      left? Give two decimals.

      ![Ten circles and triangles on either side of a dashed vertical line](figures/stump.png)
    answer: 0.75
    tolerance: 0.01
    explanation: >-
      The two misclassified points rise to 1/4 each and the other eight fall to 1/16 each, so the
      left side holds 2/4 + 4/16 = 0.75. Reweighting always gives the last learner's mistakes half
      of the total weight.

- topic: clustering
  questions:
  - id: clustering-read-the-silhouettes
    difficulty: easy
    tags: [clustering.silhouette]
    prompt: >-
      In which cluster are some points nearer, on average, to the members of another cluster than to
      those of their own?

      ![A silhouette plot of four clusters, P to S](figures/silhouettes.png)
    options:
      - wrong: Cluster P
        note: Its values are the highest, so its points are well placed.
      - wrong: Cluster Q
        note: Its values are low but positive, so each point is still nearer to its own cluster.
      - right: Cluster R
      - wrong: Cluster S
        note: It is the smallest cluster, but all its values are positive.
    explanation: >-
      A silhouette is negative when a point's mean distance to its own cluster exceeds that to the
      nearest other one. Only R has bars to the left of zero. Those points may be in the wrong
      cluster.

- topic: k-means
  questions:
  - id: k-means-read-the-elbow
    kind: number
    difficulty: easy
    tags: [k-means.elbow]
    prompt: >-
      How many clusters does the elbow method suggest for this data?

      ![Inertia against the number of clusters, from 1 to 8](figures/elbow.png)
    answer: 4
    explanation: >-
      Inertia falls steeply up to k = 4 and only slowly after it. Further centroids merely split
      groups that are already compact. The lowest inertia is no guide, since the best achievable
      value keeps falling as k grows.

- topic: hierarchical
  questions:
  - id: hierarchical-count-at-a-cut
    kind: number
    difficulty: easy
    tags: [hierarchical.dendrogram]
    prompt: >-
      How many clusters result from cutting this dendrogram at a height of 3.5?

      ![A dendrogram of seven points, P to V, with a scale of heights](figures/dendrogram.png)
    answer: 4
    explanation: >-
      A horizontal line at 3.5 crosses four branches: {P, Q, R}, {S, T}, {U} and {V}. Merges below
      the cut are kept, and those above it are undone. U and V join only at 4.

  - id: hierarchical-distance-from-the-tree
    difficulty: medium
    tags: [hierarchical.dendrogram, hierarchical.linkage]
    prompt: >-
      This tree was built with single linkage. Which statements must be true of the original
      distances?

      ![A dendrogram of seven points, P to V, with a scale of heights](figures/dendrogram.png)
    options:
      - right: S and T are exactly 2 apart
      - right: Q and S are at least 6 apart
      - wrong: P and T are exactly 6 apart
        note: >-
          Only the closest pair across the two clusters need be 6 apart. Other pairs can be farther.
      - wrong: T and V are at most 8 apart
        note: Their clusters join at 8, which is a lower limit for this pair and not an upper one.
    explanation: >-
      Under single linkage, a merge's height is the smallest distance between the two clusters. It
      is exact for two single points, and otherwise a lower limit for each pair across the merge.

  - id: hierarchical-change-the-linkage
    kind: number
    difficulty: hard
    tags: [hierarchical.linkage, hierarchical.dendrogram]
    prompt: >-
      Four points lie on a line in the order P, Q, R, S, and this is their complete-linkage
      dendrogram. At what height would the last merge occur under single linkage?

      ![A dendrogram of four points, P to S, with a scale of
      heights](figures/complete-dendrogram.png)
    answer: 4
    explanation: >-
      The tree gives PQ = 2, RS = 3 and, as the farthest pair, PS = 9, so the gap QR is 9 − 2 − 3 =
      4. On a line, single linkage closes the gaps in order of size, so its last merge is at the
      widest gap.

- topic: dbscan
  questions:
  - id: dbscan-noise-on-the-grid
    kind: number
    difficulty: medium
    tags: [dbscan.point-types]
    prompt: >-
      DBSCAN runs on these points with Euclidean distance, ε = 1.2 and minPts = 3, counting the
      point itself. How many points are noise?

      ![Twelve points at whole-number positions on a grid](figures/grid-points.png)
    answer: 4
    explanation: >-
      The points (1, 4), (4, 3), (5, 1) and (6, 1) are neither core points nor within reach of one.
      Diagonal neighbours are 1.41 apart, which is beyond ε. The row of three is a cluster, as its
      middle point is a core point.

  - id: dbscan-bridge-on-the-grid
    difficulty: hard
    tags: [dbscan.idea, dbscan.point-types]
    prompt: >-
      Take a Euclidean radius of 1.5, and call a point core if it has at least two others within
      that radius. What does DBSCAN find here?

      ![Twelve points at whole-number positions on a grid](figures/grid-points.png)
    options:
      - wrong: Two clusters and three noise points
        note: The point (4, 3) is itself a core point, so it joins the groups on either side of it.
      - wrong: One cluster and four noise points
        note: >-
          Only (1, 4) and the pair at (5, 1) and (6, 1) are beyond the reach of every core point.
      - wrong: Two clusters and four noise points
        note: >-
          That would hold if diagonal neighbours were out of reach, but they are only 1.41 apart.
      - right: One cluster and three noise points
    explanation: >-
      Diagonal neighbours are within reach, so (3, 2), (4, 3) and (5, 4) are core points that chain
      the two groups into one. The pair at the bottom right have one neighbour each, and (1, 4) has
      none, so those three are noise.

- topic: gmm
  questions:
  - id: gmm-spot-the-tied-covariance
    difficulty: easy
    tags: [gmm.model]
    prompt: >-
      Each panel shows one contour of each component of a Gaussian mixture, at the same Mahalanobis
      distance. Which mixture has a tied covariance?

      ![Four panels, P to S, each with the contours of two Gaussian
      components](figures/ellipses.png)
    options:
      - right: Mixture P
      - wrong: Mixture Q
        note: Circles of different sizes are spherical covariances with separate variances.
      - wrong: Mixture R
        note: The shapes match but the tilts differ, so the covariances have opposite signs.
      - wrong: Mixture S
        note: These are two different diagonal covariances.
    explanation: >-
      Tied components share one covariance matrix, so their ellipses have the same size, shape and
      tilt. They differ only in their means and weights, and the boundary between them is straight.

  - id: gmm-responsibility-from-curves
    kind: number
    difficulty: medium
    tags: [gmm.responsibilities]
    prompt: >-
      The curves are a mixture's two components, each already multiplied by its mixing weight. What
      is Q's responsibility for a point at x = 1? Give two decimals.

      ![Two bell curves, P and Q, of different heights](figures/mixture.png)
    answer: 0.25
    tolerance: 0.03
    explanation: >-
      A responsibility is a component's share of the total height: 0.06/(0.18 + 0.06) = 0.25. The
      point is midway between the means and the variances are equal, so the mixing weights alone
      decide it.

- topic: anomaly-detection
  questions:
  - id: anomaly-detection-lowest-density-point
    difficulty: medium
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      A Gaussian with a full covariance matrix is fitted to the small points. Which new point does
      it rate as most anomalous?

      ![A cloud of small points and four larger named ones, P to S](figures/outliers.png)
    options:
      - wrong: Point P
        note: It is far from the mean, but in the direction in which the data vary most.
      - right: Point Q
      - wrong: Point R
        note: It is far out, but close to the cloud's long axis, where large distances are expected.
      - wrong: Point S
        note: It is off the long axis, but only about half as far as Q.
    explanation: >-
      Density depends on Mahalanobis distance, and Q lies far out in the direction in which the data
      hardly vary. Each of its coordinates is ordinary alone. It is the combination that breaks the
      correlation.

- topic: pca
  questions:
  - id: pca-components-from-scree
    kind: number
    difficulty: medium
    tags: [pca.explained-variance]
    prompt: >-
      These are all the eigenvalues of a covariance matrix. How many principal components are needed
      to keep at least 85% of the variance?

      ![A bar chart of six eigenvalues in falling order](figures/scree.png)
    answer: 4
    explanation: >-
      The eigenvalues sum to 20, and the running totals 8, 13, 16 and 18 first pass 85% at the
      fourth. Three components keep 80%, and four keep 90%.

  - id: pca-second-component-arrow
    difficulty: easy
    tags: [pca.max-variance, pca.eigenvectors]
    prompt: >-
      Which arrow shows the second principal component of this data?

      ![A cloud of points with four arrows, P to S, from its centre](figures/cloud.png)
    options:
      - wrong: Arrow P
        note: It follows the greatest spread, so it is the first component.
      - wrong: Arrow Q
        note: It is about 45° from the long axis, but components are perpendicular to each other.
      - right: Arrow R
      - wrong: Arrow S
        note: >-
          It mixes the long and short axes, so scores along it would correlate with the first
          component's.
    explanation: >-
      The first component follows the cloud's long axis, and the second is perpendicular to it. In
      two dimensions that leaves the direction of least variance.

- topic: manifold-learning
  questions:
  - id: manifold-learning-farthest-on-the-spiral
    difficulty: easy
    tags: [manifold-learning.isomap, manifold-learning.idea]
    prompt: >-
      Isomap links each point to its two nearest neighbours. Which named point does it treat as
      farthest from the star?

      ![Points along a spiral, with a star and four named points, P to S](figures/spiral.png)
    options:
      - wrong: Point P
        note: >-
          It is the farthest in a straight line, but the path along the spiral passes it on the way
          to Q.
      - right: Point Q
      - wrong: Point R
        note: It is about one turn from the star, and Q lies a quarter of a turn beyond it.
      - wrong: Point S
        note: It is the first named point along the spiral from the star.
    explanation: >-
      Isomap measures distance along the neighbour graph, which follows the spiral, and Q is the
      last named point on that path. Points on neighbouring turns can be close in the plane and far
      apart on the manifold.

- topic: perceptron
  questions:
  - id: perceptron-spot-the-separable-set
    difficulty: easy
    tags: [perceptron.convergence, perceptron.xor]
    prompt: >-
      A perceptron with a bias is trained on the two raw coordinates. On which data set does it
      eventually stop making mistakes?

      ![Four panels, P to S, each a grid of circles and triangles](figures/separable-sets.png)
    options:
      - wrong: Set P
        note: Opposite quadrants share a class, as in XOR, so no line separates them.
      - wrong: Set Q
        note: One class surrounds the other, which needs a closed boundary.
      - right: Set R
      - wrong: Set S
        note: A band in the middle needs two lines.
    explanation: >-
      The perceptron converges exactly when a straight line separates the classes, and only R has
      such a line. It need not be parallel to an axis. On the other sets the updates go on for ever.

- topic: neural-networks
  questions:
  - id: neural-networks-patience-on-the-curve
    kind: number
    difficulty: medium
    tags: [neural-networks.training-step]
    prompt: >-
      This run had no early stopping. Suppose it had stopped after two epochs in a row without a new
      lowest validation loss, and restored the best weights so far. Which epoch's weights would it
      keep?

      ![Training and validation loss over ten epochs](figures/epoch-losses.png)
    answer: 5
    explanation: >-
      Epoch 5 sets a new best, epochs 6 and 7 fail to beat it, and training stops there. The single
      setback at epoch 4 is forgiven. The lower loss at epoch 8 is never seen, which is the price of
      little patience.

- topic: cnn
  questions:
  - id: cnn-filter-from-its-output
    difficulty: medium
    tags: [cnn.convolution]
    prompt: >-
      One filter slides over the input with stride 1, without padding, flipping or bias. Which
      filter gives this output?

      ![Two grids of numbers: an input image and a filter's output](figures/feature-map.png)
    options:
      - wrong: 'Row: −1 left of 1'
        note: A row filter would make the output narrower than the input, not shorter.
      - wrong: 'Row: 1 left of −1'
        note: >-
          A row filter responds to vertical edges, and its output has four rows and three columns.
      - right: 'Column: 1 above −1'
      - wrong: 'Column: −1 above 1'
        note: >-
          That gives the opposite signs: 1 along the top edge of the square and −1 along the bottom.
    explanation: >-
      The output has lost a row, so the filter is two cells tall, and it gives −1 where a 0 lies
      above a 1. It computes the upper cell minus the lower one, so it detects horizontal edges.

- topic: transformers
  questions:
  - id: transformers-output-from-the-map
    kind: number
    difficulty: medium
    tags: [transformers.scaled-attention]
    prompt: >-
      In this attention head, the tokens "the", "cat", "sat" and "down" have the scalar values 2, 4,
      10 and −5. What is the output for "cat"? Give one decimal.

      ![A grid of attention weights for the tokens the, cat, sat and down](figures/attention.png)
    answer: 5.9
    tolerance: 0.05
    explanation: >-
      The output is the query's row of weights times the values: 0.1 × 2 + 0.3 × 4 + 0.5 × 10 − 0.1
      × 5 = 5.9. Each row sums to 1. A column shows how much attention a token receives, and need
      not sum to 1.

  - id: transformers-mask-the-map
    kind: number
    difficulty: hard
    tags: [transformers.scaled-attention]
    prompt: >-
      These weights were computed with no mask, and the values in token order are 2, 4, 10 and −5.
      If a causal mask were applied to the same scores before the softmax, what would the output at
      "sat" be? Give one decimal.

      ![A grid of attention weights for the tokens the, cat, sat and down](figures/attention.png)
    answer: 4.5
    tolerance: 0.05
    explanation: >-
      Masking removes "down" and keeps the ratios of the other weights, so the output is (0.1 × 2 +
      0.6 × 4 + 0.1 × 10)/0.8 = 4.5. The softmax renormalises over the positions that remain.
      Zeroing the weight after the softmax would give 3.6.

  - id: transformers-spot-the-decoder-mask
    difficulty: easy
    tags: [transformers.scaled-attention]
    prompt: >-
      A filled cell means that the query may attend to the key. Which mask suits a model trained to
      predict the next token from left to right?

      ![Four square grids, P to S, with different cells filled](figures/attention-masks.png)
    options:
      - wrong: Mask P
        note: Each position sees itself and what follows, which includes the token to be predicted.
      - wrong: Mask Q
        note: This local window includes the next position, so it gives the target away.
      - wrong: Mask R
        note: Hiding only the position itself leaves every later token in view.
      - right: Mask S
    explanation: >-
      Each position may see itself and earlier positions only, which fills the lower triangle. All
      positions can then be trained at once without any of them seeing its own target.

- topic: rl-basics
  questions:
  - id: rl-basics-epsilon-from-regret
    kind: number
    difficulty: hard
    tags: [rl-basics.epsilon-greedy, rl-basics.explore-exploit]
    prompt: >-
      A bandit has two arms, with mean rewards 0.8 and 0.3. With a fixed probability ε the agent
      picks one of the two uniformly at random, and otherwise the one that it rates higher. By step
      1,000 it ranks them correctly. Estimate ε to two decimals.

      ![Expected total regret against the step, up to step 2,000](figures/regret.png)
    answer: 0.20
    tolerance: 0.02
    explanation: >-
      Late regret grows by 50 in 1,000 steps, and each step loses ε × ½ × 0.5 on average, so ε =
      0.05/0.25 = 0.2. Half of the random picks land on the better arm and cost nothing. With a
      fixed ε, regret keeps growing linearly.

- topic: mdp
  questions:
  - id: mdp-value-in-the-maze
    kind: number
    difficulty: hard
    tags: [mdp.bellman-optimality, mdp.state-value]
    prompt: >-
      An agent moves one cell up, down, left or right, with no randomness, and dark cells are walls.
      Entering a numbered cell pays that reward and ends the episode. Other moves pay 0. With γ =
      0.9 and the first move's reward undiscounted, what is V* at Start? Give two decimals.

      ![A grid of three rows and four columns with a start, two walls and two
      exits](figures/gridworld.png)
    answer: 6.56
    tolerance: 0.01
    explanation: >-
      The +10 exit takes five moves and is worth 0.9⁴ × 10 = 6.56, which beats 0.9 × 6 = 5.4 for the
      nearer exit. With γ = 0.8 the choice would reverse, at 4.10 against 4.8.

- topic: q-learning
  questions:
  - id: q-learning-update-from-the-table
    kind: number
    difficulty: medium
    tags: [q-learning.update, q-learning.off-policy]
    prompt: >-
      In state X the agent moves right, receives a reward of 2 and reaches state Y, where it
      explores by choosing "stay". With α = 0.5 and γ = 0.5, what value does Q-learning now store
      for moving right in X?

      ![A grid of action values for states X, Y and Z and actions left, stay and
      right](figures/action-values.png)
    answer: 4
    explanation: >-
      The target uses the best value in the next state, 2 + 0.5 × 8 = 6, and the old value of 2
      moves halfway there, to 4. The exploratory action plays no part. SARSA would use its value of
      3 and store 2.75.
