topic: knn
name: k-nearest neighbours
area: Classifiers, ensembles and graphical models
aliases:
  - k-nn
  - nearest neighbors
  - nearest neighbours
  - k nearest neighbors
  - lazy learning
questions:
  - id: knn-larger-k
    difficulty: easy
    tags: [knn.effect-of-k]
    prompt: How does a k-nearest-neighbour classifier typically change as k rises from 1 to 25?
    options:
      - right: Its boundary gets smoother and its bias rises
      - wrong: Its boundary gets more jagged and its variance rises
        note: A larger k is not a more complex model. Flexibility is greatest at k = 1.
      - wrong: Its boundary gets smoother and its variance rises
        note: A vote among more neighbours depends less on any one of them, so variance falls.
      - wrong: Its boundary gets more jagged and its bias falls
        note: That is what happens as k falls towards 1.
    explanation: >-
      A larger k averages over a wider neighbourhood, which smooths the boundary. Single noisy
      points matter less, so variance falls, but real local detail is blurred too, so bias rises.

  - id: knn-k-equals-n
    difficulty: medium
    tags: [knn.effect-of-k]
    prompt: >-
      A training set has 50 points of class A, 30 of class B and 20 of class C. An unweighted k-NN
      classifier with k = 100 picks the class with the most votes. What is its accuracy on a test
      set of 10 A, 25 B and 15 C?
    options:
      - right: '20%'
      - wrong: '100%'
        note: Using all the data does not make the vote accurate. It makes it ignore the query.
      - wrong: '50%'
        note: That is its training accuracy. Class A is rarer in the test set.
      - wrong: '33%'
        note: The classifier does not guess at random. It gives the same label every time.
    explanation: >-
      With k equal to the training size every query is labelled A, which is right for 10 of the 50
      test points. All training points vote wherever the query lies, so the largest training class
      wins every time.

  - id: knn-income-swamps-age
    difficulty: medium
    tags: [knn.scaling]
    prompt: >-
      A k-NN classifier uses Euclidean distance on raw age (18 to 80 years) and raw income (15,000
      to 200,000 dollars). What mainly decides who counts as a neighbour?
    options:
      - wrong: Both equally, as each adds one term to the distance
        note: Each adds one term, but the income term is typically millions of times larger.
      - right: Income, as its differences are numerically larger
      - wrong: Whichever of the two predicts the class better
        note: Plain k-NN learns no feature weights. Its distance never looks at the labels.
      - wrong: Age, as its values are packed more closely together
        note: Small differences add almost nothing to a sum of squares.
    explanation: >-
      Income dominates, because a gap of a few hundred dollars already outweighs any gap in age.
      Standardising or min-max scaling the features puts them on comparable footing.

  - id: knn-scaled-distance
    kind: number
    difficulty: medium
    tags: [knn.scaling]
    variables:
      a: 20..35 step 5
      da: [10, 15, 20, 25, 30]
      s: [30, 40, 50]
      ds: [20, 40, 60, 80]
    let:
      u: da / 50
      v: ds / 200
      d: sqrt(u^2 + v^2)
    prompt: >-
      Before running k-NN you min-max scale age (range 20 to 70) and salary (range 20 to 220
      thousand) to [0, 1]. One person is <<a>> and earns <<s>> thousand; another is <<a + da>> and
      earns <<s + ds>> thousand. What is their Euclidean distance after scaling, to two decimals?
    answer: <<d:2>>
    tolerance: 0.007
    explanation: >-
      The scaled gaps are <<da>>/50 = <<u>> and <<ds>>/200 = <<v>>, so the distance is √(<<u^2>> +
      <<v^2>>) ≈ <<d:2>>. Each gap is divided by its feature's range. The minimum cancels when two
      scaled values are subtracted.

  - id: knn-name-the-learner
    kind: text
    difficulty: easy
    tags: [knn.lazy]
    prompt: >-
      k-NN stores its training data and puts off all the work until a query arrives. In contrast to
      "eager" learners, what is such a learner called?
    answer:
      - lazy
      - lazy learner
      - lazy learning
      - lazy learning algorithm
      - lazy algorithm
      - lazy classifier
      - lazy model
      - lazy method
      - lazy (instance-based) learner
      - instance-based
      - instance-based learner
      - instance-based learning
      - memory-based
      - memory-based learner
      - memory-based learning
    explanation: >-
      It is a lazy learner, also called instance-based or memory-based. An eager learner, such as
      logistic regression, builds a model up front and can then discard the data.

  - id: knn-brute-force-costs
    kind: multi
    difficulty: medium
    tags: [knn.lazy]
    prompt: >-
      A brute-force k-NN classifier, with k fixed, holds n training points with d features each.
      Which statements about its costs are true?
    options:
      - wrong: Halving k roughly halves the time per query
        note: All n distances are computed whatever k is, and they dominate the cost.
      - right: Its memory use grows in proportion to n × d
      - right: Doubling n roughly doubles the time per query
      - right: A new labelled point can be added with no refitting
      - wrong: Fitting it takes time proportional to n²
        note: Fitting only stores the data. No distances between training points are needed.
    explanation: >-
      Brute-force k-NN stores all n × d values and scans them for every query. Training is therefore
      trivial and updates are free, but each prediction costs about n × d operations.

  - id: knn-training-error-of-one
    kind: card
    difficulty: easy
    tags: [knn.one-nn-error]
    prompt: >-
      What is the training error of 1-NN when all training inputs are distinct, and what does it
      tell you about test error?
    answer: >-
      It is zero, because each training point is its own nearest neighbour. That holds even for
      random labels, so it tells you nothing about test error.
    explanation: >-
      This is why k is chosen on held-out data: training error would pick k = 1 every time.

  - id: knn-leave-one-out-on-a-line
    difficulty: medium
    tags: [knn.one-nn-error]
    prompt: >-
      Six training points lie on a line. Class A is at 0, 1 and 7, and class B is at 3, 8 and 12.
      How many does 1-NN misclassify under leave-one-out cross-validation?
    options:
      - wrong: '0'
        note: That is the training error, where each point is allowed to be its own neighbour.
      - wrong: '2'
        note: >-
          The points 7 and 8 mislead each other, but 3 is also missed: its nearest neighbour is 1.
      - right: '3'
      - wrong: '1'
        note: The points 3, 7 and 8 each have a nearest neighbour of the other class.
    explanation: >-
      The points 3, 7 and 8 are missed, since their nearest other points (1, 8 and 7) belong to the
      opposite class. The points 0 and 1 pick each other, and 12 picks 8, all correctly. Leaving a
      point out stops it from voting for itself.

  - id: knn-when-votes-tie
    kind: multi
    difficulty: medium
    tags: [knn.ties]
    prompt: >-
      In which settings can an unweighted k-NN vote end in a tie for first place? Assume that no two
      distances are equal.
    options:
      - right: 3 classes and k = 5
      - wrong: 4 classes and k = 1
        note: A single vote has a single winner, however many classes there are.
      - right: 2 classes and k = 4
      - wrong: 2 classes and k = 7
        note: An odd number of votes cannot be shared equally between two classes.
    explanation: >-
      Four votes can split 2–2, and five votes among three classes can split 2–2–1. Choosing an odd
      k rules out ties for two classes, but in general not for more.

  - id: knn-weighted-tie-break
    difficulty: medium
    tags: [knn.ties]
    variables:
      a: [1, 2]
      b: [5, 8, 10]
      c: [2.5, 4]
      d: [4, 5]
    let:
      p: 1 / a + 1 / b
      q: 1 / c + 1 / d
    where:
      - abs(a + b - c - d) > 0.4
      - abs(p / (p + q) - (a + b) / (a + b + c + d)) > 0.02
      - abs(p / (p + q) - (c + d) / (a + b + c + d)) > 0.02
      - c < d
      - b > d
      - abs(p - q) > 0.05
    prompt: >-
      A 4-NN vote is tied: the class A neighbours are at distances <<a>> and <<b>>, and the class B
      neighbours at <<c>> and <<d>>. To settle it, each vote is weighted by 1/distance. What share
      of the total weight goes to class A?
    options:
      - wrong: <<(c + d) / (a + b + c + d):2>>
        note: >-
          This inverts each class's summed distance. Each distance must be inverted before adding.
      - right: <<p / (p + q):2>>
      - wrong: <<0.5:2>>
        note: This is the unweighted vote, two neighbours out of four.
      - wrong: <<(a + b) / (a + b + c + d):2>>
        note: This weights votes by distance, so that far neighbours count for more.
    explanation: >-
      Class A gets <<p>> of a total weight of <<p + q>>, a share of <<p / (p + q):2>>. Its weight is
      1/<<a>> + 1/<<b>>, and that of class B is 1/<<c>> + 1/<<d>> = <<q>>. Weighting by distance
      makes exact ties rare.

  - id: knn-name-the-cells
    kind: text
    difficulty: easy
    tags: [knn.decision-regions]
    prompt: >-
      1-NN divides the plane into cells, each holding the locations that are closest to one training
      point. What is this diagram called?
    answer:
      - Voronoi diagram
      - Voronoi
      - Voronoi tessellation
      - Voronoi partition
      - Voronoi cells
      - Voronoi regions
      - Voronoi polygons
      - Voronoi decomposition
      - Voronoi map
      - Voronoi tiling
      - Voronoi partitioning
      - Voronoi plot
      - Dirichlet tessellation
      - Thiessen polygons
    explanation: >-
      The cells form a Voronoi diagram. With Euclidean distance their edges are perpendicular
      bisectors, and the 1-NN boundary consists of the edges between cells of different classes.

  - id: knn-many-noise-features
    kind: card
    difficulty: medium
    tags: [knn.dimensionality]
    prompt: >-
      Why does adding hundreds of irrelevant features hurt k-NN, even when all the features are
      standardised?
    answer: >-
      Every feature contributes equally to the distance, so the noise drowns the few that matter.
      All points end up at similar distances, and the nearest are hardly more likely than the rest
      to share the query's class.
    explanation: >-
      This is one face of the curse of dimensionality. Feature selection or a learned distance can
      help.

  - id: knn-noisy-labels-limit
    difficulty: hard
    tags: [knn.one-nn-error]
    prompt: >-
      At every input, the more likely of two classes has probability 0.9, and labels are drawn
      independently. As the training set grows without limit, what does the test error of 1-NN
      approach?
    options:
      - right: '0.18'
      - wrong: '0.10'
        note: >-
          That is the Bayes error. 1-NN copies a noisy label instead of finding the likelier class.
      - wrong: '0.09'
        note: This counts one of the two ways in which the labels can disagree.
      - wrong: '0.20'
        note: >-
          Twice the Bayes error is an upper bound. When both labels are the rare class, they agree.
    explanation: >-
      1-NN errs when the query's label and its neighbour's differ, which has probability 2 × 0.9 ×
      0.1 = 0.18. In the limit the neighbour is at the same place as the query, but its label is a
      separate draw. Reaching the Bayes error needs k to grow too.

  - id: knn-three-nn-limit
    kind: number
    difficulty: hard
    tags: [knn.effect-of-k, knn.one-nn-error]
    prompt: >-
      Two classes have $P(y = 1 \mid x) = 0.8$ at every $x$, and all labels are drawn independently.
      An unweighted 3-NN classifier is trained on a large sample with no ties in distance. What is
      its expected error rate on a new point? Give three decimals.
    answer: '0.262'
    tolerance: 0.001
    explanation: >-
      The vote is 1 with probability 0.8³ + 3 × 0.8² × 0.2 = 0.896. It errs with probability 0.896 ×
      0.2 + 0.104 × 0.8 ≈ 0.262. That lies between the 0.32 of 1-NN and the Bayes error of 0.2.

  - id: knn-own-vote
    kind: number
    difficulty: hard
    tags: [knn.effect-of-k, knn.one-nn-error]
    prompt: >-
      Labels are fair coin tosses, independent of the inputs and of one another, and no two
      distances tie. An unweighted 5-NN classifier is scored on its own training set, so each point
      is one of its own five neighbours. What is its expected training accuracy? Give three
      decimals.
    answer: '0.688'
    tolerance: 0.001
    explanation: >-
      A point's own vote is always right, so it needs at least 2 of the other 4 to agree. That has
      probability (6 + 4 + 1)/16 = 0.6875. The accuracy on new points is 0.5.

  - id: knn-kernel-distance
    kind: multi
    difficulty: hard
    tags: [knn.scaling]
    prompt: >-
      An unweighted k-NN classifier measures distance in the feature space of a kernel, by $d(x,
      z)^2 = K(x, x) - 2K(x, z) + K(z, z)$. For which kernels does it always choose the same
      neighbours as with the ordinary Euclidean distance?
    options:
      - wrong: $K = (x^\top z)^2$
        note: This maps x and −x to the same point, so their distance becomes 0.
      - wrong: $K = (x^\top z + 1)^3$
        note: >-
          This stretches distances more the farther they are from the origin, which can change their
          order.
      - right: $K = \exp(-\|x - z\|^2)$
      - right: $K = x^\top z + 7$
      - right: $K = \exp(-50 \|x - z\|^2)$
    explanation: >-
      For a Gaussian kernel, d² = 2 − 2K rises with the Euclidean distance, so the order of the
      neighbours is kept at any width. A constant added to the linear kernel cancels. Polynomial
      kernels distort the space unevenly.

  - id: knn-cell-area
    kind: number
    difficulty: medium
    tags: [knn.lazy]
    prompt: >-
      A 1-NN classifier with Euclidean distance has one positive training point, at $(0, 0)$. Its
      negative training points are $(4, 0)$, $(0, 4)$, $(-4, 0)$, $(0, -4)$ and $(2, 2)$. What is
      the area of the region that it labels positive?
    answer: '14'
    tolerance: 0.05
    explanation: >-
      The first four negatives confine the region to the square with |x| and |y| below 2, of area
      16. The bisector with (2, 2) is x + y = 2, which cuts off a corner triangle with legs of 2.
      That leaves 16 − 2.

  - id: knn-bagged-one-nn
    kind: number
    difficulty: hard
    tags: [knn.one-nn-error, knn.effect-of-k]
    prompt: >-
      A 1-NN classifier is fitted to a bootstrap sample of $n$ rows drawn with replacement from $n$
      training rows, where $n$ is very large. For a fixed query with no ties in distance, what is
      the probability that the prediction comes from the query's second-nearest original row? Give
      two decimals.
    answer: '0.23'
    tolerance: 0.006
    explanation: >-
      The nearest row must be absent and the second-nearest present, which has probability e⁻¹ − e⁻²
      ≈ 0.23. The nearest row decides with probability 0.63. As that is above ½, a vote over many
      such classifiers is the same as plain 1-NN.

  - id: knn-smoother-trace
    kind: number
    difficulty: medium
    tags: [knn.effect-of-k]
    prompt: >-
      k-NN regression is applied to its own $n = 60$ distinct training inputs with $k = 4$, and each
      point counts among its own neighbours. The inputs are fixed, and the targets have independent
      noise of variance $\sigma^2$. The effective degrees of freedom are $\sum_i
      \mathrm{Cov}(\hat{y}_i, y_i) / \sigma^2$. What is their value?
    answer: '15'
    explanation: >-
      Each fitted value holds its own target with weight 1/k, and the other targets are independent
      of that one. Each covariance is σ²/4, so the sum is n/k = 15. A larger k is a simpler model.

  - id: knn-prune-by-triangle
    kind: multi
    difficulty: medium
    tags: [knn.lazy]
    prompt: >-
      An exact nearest-neighbour search uses a metric $d$ and a pivot $p$, whose distance to every
      stored point is known. For a query $q$ it finds $d(q, p) = 10$, and the best candidate so far
      is at distance 3 from $q$. Which stored points $x$ are certain to be farther from $q$ than
      that candidate, and so can be skipped?
    options:
      - wrong: One with d(p, x) = 12
        note: It could be as near as 2, if it lies beyond the query.
      - wrong: One with d(p, x) = 10
        note: It could be at the query itself.
      - right: One with d(p, x) = 14
      - right: One with d(p, x) = 2
      - wrong: One with d(p, x) = 8
        note: It could be as near as 2, if it lies between the pivot and the query.
    explanation: >-
      The triangle inequality gives d(q, x) ≥ |d(q, p) − d(p, x)|. So a point can be skipped if it
      is less than 7 or more than 13 from the pivot. Points close to the pivot are ruled out as well
      as distant ones.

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
