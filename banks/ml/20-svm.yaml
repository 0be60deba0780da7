topic: svm
name: Support vector machines
area: Classifiers, ensembles and graphical models
aliases:
  - svms
  - support vector machine
  - support vector machines
  - kernels
  - kernel trick
  - rbf
  - svr
questions:
  - id: svm-which-hyperplane
    difficulty: easy
    tags: [svm.max-margin]
    prompt: >-
      Many hyperplanes can split two linearly separable classes without error. Which of them does a
      hard-margin SVM choose?
    options:
      - right: The one farthest from its nearest training point
      - wrong: The one with the largest mean distance to the points
        note: The margin is a smallest distance, not an average. Far-off points have no say in it.
      - wrong: The one midway between the two class means
        note: >-
          That is the nearest-centroid rule. The SVM boundary depends on the edges of the classes,
          not their means.
      - wrong: The one that has the most support vectors
        note: The number of support vectors is a result of training, not its objective.
    explanation: >-
      A hard-margin SVM maximises the distance from the boundary to the closest training point. That
      distance is how far any training point can move before it crosses the boundary, so the widest
      margin gives the most room for noise.

  - id: svm-hard-margin-constraint
    difficulty: easy
    tags: [svm.hard-margin]
    prompt: >-
      A hard-margin SVM minimises ½‖w‖², with labels y = ±1. Which constraint does it place on every
      training point (x, y)?
    options:
      - wrong: y(w·x + b) ≥ 0
        note: "This demands no margin: w = 0 and b = 0 would satisfy it and minimise the objective."
      - wrong: y(w·x + b) = 1
        note: Equality holds for points on the edge of the margin. The rest may lie farther out.
      - wrong: y(w·x + b) ≤ 1
        note: "This is reversed: it would keep points inside the margin or on the wrong side."
      - right: y(w·x + b) ≥ 1
    explanation: >-
      Every point must be on its own side and on or outside the margin, which is written y(w·x + b)
      ≥ 1. Multiplying by y covers both classes at once. The 1 fixes the scale of w, so that
      shrinking ‖w‖ really widens the margin.

  - id: svm-gamma-reach
    difficulty: easy
    tags: [svm.gamma]
    prompt: An SVM uses the RBF kernel K(x, z) = exp(−γ‖x − z‖²). What does raising γ do?
    options:
      - wrong: Each support vector influences a larger region
        note: That is what a larger width σ does. Since γ = 1/(2σ²), raising γ narrows the kernel.
      - wrong: Each unit of slack costs more in the objective
        note: >-
          The price of slack is C. The kernel parameter γ sets how similarity fades with distance.
      - wrong: Each input is mapped to more feature dimensions
        note: The RBF feature space is infinite-dimensional for every γ > 0.
      - right: Each support vector influences a smaller region
    explanation: >-
      A larger γ makes similarity fade faster with distance, so each support vector acts more
      locally. The kernel falls to 1/e at distance 1/√γ. With a very large γ the boundary can wrap
      around single points, which tends to overfit.

  - id: svm-margin-width
    difficulty: medium
    tags: [svm.margin-width]
    prompt: >-
      A linear SVM has w = (2, −1, 2) and b = 4. How wide is its full margin band, from the plane
      w·x + b = −1 to the plane w·x + b = +1?
    options:
      - wrong: "1/3"
        note: "This is 1/‖w‖, the distance from the boundary to one edge: half the band."
      - wrong: "2/9"
        note: This divides by ‖w‖² = 9. The square belongs in the objective, not in the width.
      - right: "2/3"
      - wrong: "2/5"
        note: This divides by the sum of absolute weights, 5. The width uses the Euclidean norm.
    explanation: >-
      The full band is 2/‖w‖ wide, and here ‖w‖ = √(4 + 1 + 4) = 3, which gives 2/3. Each edge lies
      1/‖w‖ from the boundary. The bias b slides the band without changing its width.

  - id: svm-not-a-support-vector
    difficulty: medium
    tags: [svm.support-vectors]
    prompt: >-
      A trained soft-margin SVM has score f(x) = w·x + b and labels y = ±1. A support vector is a
      training point with non-zero dual weight. Which of these training points cannot be one?
    options:
      - wrong: y = +1 and f(x) = +0.4
        note: >-
          It is classified correctly but lies inside the margin, so its dual weight is the maximum,
          C.
      - right: y = −1 and f(x) = −1.7
      - wrong: y = −1 and f(x) = +2.5
        note: >-
          It is far from the boundary but on the wrong side, so its dual weight is the maximum, C.
      - wrong: y = +1 and f(x) = +1.0
        note: >-
          It lies exactly on the edge of the margin, where the dual weight can be anything from 0 to
          C.
    explanation: >-
      A point with y·f(x) > 1 is safely beyond the margin, so its dual weight is zero. Here
      (−1)(−1.7) = 1.7. Points with y·f(x) < 1 are support vectors however far from the boundary
      they are, and points with y·f(x) = 1 may be.

  - id: svm-total-slack
    difficulty: medium
    tags: [svm.soft-margin]
    prompt: >-
      In a soft-margin SVM with score f(x) = w·x + b, three training points have (label, score)
      pairs (+1, 2.5), (+1, 0.4) and (−1, 0.7). At the optimum, what is the sum of their slack
      variables ξ?
    options:
      - wrong: "1.7"
        note: >-
          This counts only the misclassified point. A correct point inside the margin needs slack
          too.
      - right: "2.3"
      - wrong: "0.9"
        note: >-
          This uses 1 − 0.7 for the third point, forgetting to multiply its score by the label −1.
      - wrong: "0.8"
        note: This gives the first point a slack of −1.5. Slack cannot be negative.
    explanation: >-
      Each slack is max(0, 1 − y·f(x)), so the sum is 0 + 0.6 + 1.7 = 2.3. The first point is beyond
      the margin, the second is correct but inside it, and the third is misclassified, which is why
      its slack exceeds 1.

  - id: svm-lower-c
    difficulty: medium
    tags: [svm.c-parameter]
    prompt: >-
      A linear SVM minimises ½‖w‖² + C·Σξ, where ξ are the slacks. You lower C from 100 to 0.1,
      retrain on the same data and get a different w. How have the margin and the total slack
      changed?
    options:
      - wrong: Wider margin, less total slack
        note: If both terms could improve together, the first solution would not have been optimal.
      - wrong: Narrower margin, more total slack
        note: Both terms would be worse, so the old solution would beat the new one at any C.
      - wrong: Narrower margin, less total slack
        note: >-
          That is the effect of raising C. Here C prices violations, so it is an inverse
          regularisation strength.
      - right: Wider margin, more total slack
    explanation: >-
      A lower C makes violations cheaper, so the SVM accepts more slack in return for a wider
      margin. The objective now puts relatively more weight on ½‖w‖², so ‖w‖ shrinks and the band
      width 2/‖w‖ grows.

  - id: svm-overfit-rbf
    difficulty: medium
    tags: [svm.fix-overfitting, svm.gamma, svm.c-parameter]
    prompt: >-
      An SVM with kernel exp(−γ‖x − z‖²) and slack penalty C scores 100% on training data but 71% on
      validation data. A linear SVM scores 85% on both. Which change moves both C and γ in the
      direction that typically narrows the gap?
    options:
      - right: Lower C and lower γ
      - wrong: Lower C and raise γ
        note: Lowering C helps, but a larger γ lets the boundary bend around single points.
      - wrong: Raise C and lower γ
        note: Lowering γ helps, but a larger C presses harder to fit every noisy point.
      - wrong: Raise C and raise γ
        note: Both moves fit the training data more tightly, which is the cure for underfitting.
    explanation: >-
      The model overfits, and lowering both C and γ makes it smoother. A smaller C tolerates some
      training errors, and a smaller γ spreads each support vector's influence more widely. Choose
      the actual values together by cross-validation.

  - id: svm-inside-the-tube
    difficulty: medium
    tags: [svm.regression]
    prompt: >-
      Support vector regression with ε = 0.5 fits a training point whose target is 0.2 above the
      prediction. You raise that target by 0.1 and retrain. If the optimum is unique, what happens
      to the fitted function?
    options:
      - wrong: It rises by 0.1 at that point's input
        note: SVR does not track individual targets. Errors smaller than ε cost nothing.
      - right: It stays the same at every input
      - wrong: It rises slightly near that point
        note: That would happen under squared loss, where every residual pulls on the fit.
      - wrong: It becomes flatter across all inputs
        note: >-
          The trade-off between flatness and error is unchanged, since this point still has zero
          loss.
    explanation: >-
      The residual grows from 0.2 to 0.3, still inside the ε-tube, so the fit does not move. The
      loss max(0, |residual| − ε) is flat at zero there. The point keeps a dual weight of zero, and
      the old solution remains optimal.

  - id: svm-find-support-vectors
    difficulty: hard
    tags: [svm.find-support-vectors, svm.support-vectors]
    prompt: >-
      A hard-margin linear SVM with a bias term is trained on four points. Negative: P = (0, 3) and
      Q = (3, 0). Positive: R = (2, 3) and S = (5, 1). Which set holds all its support vectors and
      no other point?
    options:
      - right: "{P, Q, R}"
      - wrong: "{P, R}"
        note: >-
          They are the closest opposite pair, but their bisector x₁ = 1 puts Q on the positive side.
      - wrong: "{P, R, S}"
        note: >-
          The boundary is x₁ + x₂ = 4. S scores 2, beyond the margin, while Q scores −1, on its
          edge.
      - wrong: "{P, Q, R, S}"
        note: S is the positive point nearest to Q, but it scores 2 and lies beyond the margin.
    explanation: >-
      The widest margin has the boundary x₁ + x₂ = 4, and P, Q and R lie on its edges. The shortest
      link between segments PQ and RS runs from (1, 2) to R, and the boundary bisects it. With w =
      (1, 1) and b = −4, the scores of P, Q, R and S are −1, −1, 1 and 2, and their dual weights are
      2/3, 1/3, 1 and 0.

  - id: svm-feature-map
    difficulty: medium
    tags: [svm.kernel-trick]
    prompt: >-
      An SVM on one real-valued feature uses the kernel K(x, z) = (xz + 2)². Which explicit feature
      map φ gives φ(x)·φ(z) = K(x, z) for all x and z?
    options:
      - wrong: φ(x) = (x², 4x, 4)
        note: >-
          This copies the coefficients instead of taking their square roots, and gives x²z² + 16xz +
          16.
      - wrong: φ(x) = (x², √2·x, 2)
        note: This gives a middle term of 2xz, but expanding the square gives 4xz.
      - wrong: φ(x) = (x², √2·x, 1)
        note: This is the familiar map for (xz + 1)², a different kernel.
      - right: φ(x) = (x², 2x, 2)
    explanation: >-
      Expanding gives x²z² + 4xz + 4, which is the dot product of (x², 2x, 2) with (z², 2z, 2). Each
      coefficient is shared between the two vectors, so the map holds its square root. The kernel
      trick gets this same number without building either vector.

  - id: svm-rbf-feature-distance
    difficulty: medium
    tags: [svm.rbf-kernel, svm.kernel-trick]
    prompt: >-
      The kernel K(x, z) = exp(−γ‖x − z‖²) with γ = ln 2 has feature map φ. For x = (1, 0) and z =
      (0, 1), what is the squared distance ‖φ(x) − φ(z)‖² in feature space?
    options:
      - right: "1.50"
      - wrong: "2.00"
        note: >-
          This is the squared distance between the inputs. In feature space it would need K(x, z) =
          0.
      - wrong: "0.75"
        note: This is 1 − K(x, z). The expansion has two self terms and counts the cross term twice.
      - wrong: "1.75"
        note: This subtracts K(x, z) once. The cross term in the expansion is 2K(x, z).
    explanation: >-
      The squared distance is K(x, x) + K(z, z) − 2K(x, z) = 1 + 1 − 0.5 = 1.5. The inputs have ‖x −
      z‖² = 2, so K(x, z) = exp(−2 ln 2) = 0.25. Under an RBF kernel every point has similarity 1
      with itself.

  - id: svm-name-the-loss
    kind: text
    difficulty: easy
    tags: [svm.soft-margin]
    prompt: >-
      What is the name of the loss max(0, 1 − y·f(x)) that a soft-margin SVM pays on each training
      point?
    answer:
      - hinge loss
      - hinge
      - hinge loss function
      - hinge function
      - hinge error
      - L1 hinge loss
      - SVM hinge loss
    explanation: >-
      This is the hinge loss, named for the bend in its graph at y·f(x) = 1. It is zero for points
      beyond the margin and grows linearly as a point moves towards and past the boundary.

  - id: svm-name-the-matrix
    kind: text
    difficulty: easy
    tags: [svm.kernel-trick]
    prompt: >-
      A kernel SVM sees its n training inputs through an n × n table of their pairwise inner
      products in feature space. Which mathematician's name does this matrix carry?
    answer:
      - Gram
      - Gram matrix
      - Gramian
      - Gramian matrix
      - Grammian
      - Jørgen Gram
      - Jørgen Pedersen Gram
      - Gram kernel matrix
    explanation: >-
      The table of pairwise inner products is the Gram matrix, also called the kernel matrix. Its n²
      entries are a main reason why kernel SVMs scale poorly to very large training sets.

  - id: svm-why-kernels-work
    kind: card
    difficulty: easy
    tags: [svm.kernel-trick]
    prompt: What is the kernel trick, and what about the SVM's dual problem makes it possible?
    answer: >-
      The dual problem and the prediction rule use the inputs through inner products alone.
      Replacing each one by K(x, z) = φ(x)·φ(z) fits a linear separator in the feature space of φ
      without ever computing φ.
    explanation: >-
      For example, the RBF kernel has an infinite-dimensional feature space, yet one value of it
      costs about as much as a dot product.

  - id: svm-why-minimise-the-norm
    kind: card
    difficulty: medium
    tags: [svm.max-margin, svm.margin-width]
    prompt: A hard-margin SVM wants the widest margin. Why does it get that by minimising ‖w‖?
    answer: >-
      Rescaling w and b leaves the boundary where it is, so the scale is fixed by giving the nearest
      points a score of ±1. Their distance from the boundary is then 1/‖w‖, and the smallest ‖w‖
      gives the widest margin.
    explanation: >-
      Minimising ½‖w‖² has the same solution and makes the problem a convex quadratic programme.

  - id: svm-possible-support-sets
    kind: multi
    difficulty: hard
    tags: [svm.find-support-vectors, svm.support-vectors]
    prompt: >-
      A hard-margin linear SVM with a bias is trained on negatives P = (0, 0) and Q = (0, 3), and
      positives R = (2, 1), S = (2, 5) and T = (4, 2). Its dual problem has more than one optimal
      solution. Which sets can be exactly the points with non-zero dual weight in an optimal
      solution?
    options:
      - wrong: '{P, R, S}'
        note: P alone has x₂ = 0, and no weighted mean of R and S has x₂ below 1, so w would tilt.
      - right: '{P, Q, R}'
      - wrong: '{Q, R, T}'
        note: T scores 3, beyond the margin, so its dual weight is zero in every optimal solution.
      - right: '{Q, R, S}'
      - right: '{P, Q, R, S}'
    explanation: >-
      The boundary is x₁ = 1, so the chosen margin points of the two classes must have the same
      weighted mean x₂. That follows from w = Σαyx = (1, 0) and Σαy = 0. Segment PQ spans x₂ from 0
      to 3 and RS from 1 to 5, so the shared mean can be anything from 1 to 3. At 1 it uses P, Q and
      R; at 3 it uses Q, R and S; in between it uses all four.

  - id: svm-bias-on-a-line
    kind: number
    difficulty: medium
    tags: [svm.find-support-vectors, svm.hard-margin]
    variables:
      n: 1..7
      gap: [1, 2, 4, 5, 8]
      left: 2..5
      right: 1..6
    let:
      p: n + gap
      w: 2 / gap
      b: -1 - w * n
    where:
      - left != right
    prompt: >-
      A hard-margin SVM with score f(x) = wx + b is trained on one feature. The points <<n - left>>
      and <<n>> have label −1, and <<p>> and <<p + right>> have label +1. With the usual scaling,
      where the margin's edges score ±1, what is b? Give two decimals.
    answer: <<b:2>>
    tolerance: 0.01
    explanation: >-
      The support vectors are the facing points <<n>> and <<p>>, and making them score −1 and +1
      gives b = <<b>>. Subtracting the two equations gives w = 2/(<<p>> − <<n>>) = <<w>>. Then b =
      −1 − <<w>> × <<n>>. The outer points play no part.

  - id: svm-distance-to-boundary
    difficulty: medium
    tags: [svm.margin-width]
    variables:
      k: 1..3
      b: -9..-1
      x1: 1..6
      x2: -4..5
    let:
      w1: 3 * k
      w2: 4 * k
      f: w1 * x1 + w2 * x2 + b
      norm: 5 * k
    where:
      - abs(f - b) != abs(f)
      - abs(f - b) != abs(f) * norm
      - abs(abs(f - b) - abs(f) / norm) > 0.2
      - abs(f) > 1
      - abs(f - b) > 0
    prompt: >-
      A linear SVM has w = (<<w1>>, <<w2>>) and b = <<b>>. How far is the point (<<x1>>, <<x2>>)
      from the decision boundary w·x + b = 0?
    options:
      - wrong: <<abs(f):2>>
        note: This is the size of the score. It becomes a distance after division by ‖w‖.
      - right: <<abs(f) / norm:2>>
      - wrong: <<abs(f - b) / norm:2>>
        note: This leaves out b, and so measures to a parallel line through the origin.
      - wrong: <<abs(f) / norm^2:2>>
        note: This divides the score by ‖w‖² instead of ‖w‖.
    explanation: >-
      The distance is |w·x + b|/‖w‖ = <<abs(f)>>/<<norm>> ≈ <<abs(f) / norm:2>>. The score is
      <<w1 * x1>> <<w2 * x2:+>> <<b:+>> = <<f>>, and ‖w‖ = √(<<w1^2>> + <<w2^2>>) = <<norm>>.

  - id: svm-rbf-value
    kind: number
    difficulty: medium
    tags: [svm.rbf-kernel]
    variables:
      gamma: [0.05, 0.1, 0.2]
      a: 0..3
      b: 0..3
      dx: 1..3
      dy: [-2, -1, 1, 2]
    let:
      d2: dx^2 + dy^2
      k: exp(-gamma * d2)
    where:
      - d2 >= 5
      - gamma * d2 < 2
    prompt: >-
      With K(x, z) = exp(−γ‖x − z‖²) and γ = <<gamma>>, how similar are x = (<<a>>, <<b>>) and z =
      (<<a + dx>>, <<b + dy>>)? Give the kernel's value to two decimals.
    answer: <<k:2>>
    tolerance: 0.007
    explanation: >-
      The squared distance is <<dx^2>> + <<dy^2>> = <<d2>>, so K = exp(−<<gamma * d2>>) ≈ <<k:2>>.
      The RBF kernel is 1 for identical points and fades towards 0 as they move apart.

  - id: svm-primal-objective
    difficulty: medium
    tags: [svm.soft-margin, svm.c-parameter]
    variables:
      w: 2..4
      c: [2, 4, 5, 10]
      u: [0.1, 0.2]
      v: 0.3..0.9 step 0.1
    let:
      s1: 1 - w * u
      s2: 1 + w * v
      reg: w^2 / 2
    where:
      - abs((c - 1) * (reg - s1 - s2)) > 0.2
      - abs(c * reg + s1 + s2 - reg - c * s2) > 0.2
      - abs(c * reg + s1 + s2 - reg - c * w * v) > 0.2
    prompt: >-
      A soft-margin SVM minimises ½w² + C·Σξ with C = <<c>>. Its training points (x, y) are (2, +1),
      (<<u>>, +1) and (<<v>>, −1). What is the objective for the candidate f(x) = <<w>>x, with each
      slack as small as its constraint allows?
    options:
      - wrong: <<reg + c * s2:1>>
        note: >-
          This charges the misclassified point alone. A correct point inside the margin pays too.
      - wrong: <<c * reg + s1 + s2:1>>
        note: This multiplies the weight term by C. Here C is the price of slack.
      - wrong: <<reg + c * w * v:1>>
        note: >-
          This measures violations from the boundary, as the perceptron loss does, not from the
          margin.
      - right: <<reg + c * (s1 + s2):1>>
    explanation: >-
      The objective is <<reg>> + <<c>> × (0 + <<s1>> + <<s2>>) = <<reg + c * (s1 + s2):1>>. The
      three points have y·f(x) = <<2 * w>>, <<w * u>> and <<-w * v>>. Each slack is the amount by
      which that falls short of 1, or zero if it does not.

  - id: svm-valid-kernels
    kind: multi
    difficulty: hard
    tags: [svm.kernel-trick]
    prompt: >-
      K₁ and K₂ are valid (positive semi-definite) kernels on the same inputs. Which of these are
      sure to be valid kernels too?
    options:
      - right: K₁(x, z) + 3K₂(x, z)
      - right: K₁(x, z) × K₂(x, z)
      - wrong: K₁(x, z) − K₂(x, z)
        note: With K₂ = 2K₁ this is −K₁, which gives a point a negative squared length.
      - wrong: K₁(x, z) − 1
        note: With the linear kernel, x = z = 0 gives −1, and a squared length cannot be negative.
    explanation: >-
      Sums, positive multiples and products of kernels are kernels, but differences need not be. A
      sum joins the two feature vectors end to end, and a product uses all pairwise products of
      their features. Subtracting can make K(x, x) = ‖φ(x)‖² negative.

  - id: svm-not-separable
    difficulty: easy
    tags: [svm.hard-margin]
    prompt: >-
      What happens when you train a hard-margin linear SVM on two classes that no hyperplane
      separates?
    options:
      - wrong: It drops the overlapping points and fits the rest
        note: Every training point imposes a constraint, and none is discarded.
      - right: Its optimisation problem has no feasible solution
      - wrong: It returns a boundary that curves around the overlap
        note: The model stays linear unless you supply a kernel or new features.
      - wrong: It returns the hyperplane with the fewest errors
        note: >-
          A hard margin permits no errors at all, so it has no way of ranking imperfect hyperplanes.
    explanation: >-
      No w and b can meet all the hard-margin constraints, so there is no solution. The remedies are
      to allow slack with a soft margin, or to map the data into a space where they are separable.

  - id: svm-one-class-everywhere
    difficulty: medium
    tags: [svm.fix-overfitting, svm.gamma]
    prompt: >-
      An SVM with kernel exp(−γ‖x − z‖²) and C = 1 classifies its whole training set correctly.
      Nearly every training point is a support vector, and nearly every new point gets the same
      label. Which step is most likely to help?
    options:
      - wrong: Tighten the solver's tolerance
        note: A more exact solution of the same problem memorises the data just as much.
      - wrong: Raise C sharply
        note: >-
          The training set is already fitted. A higher price on slack does not extend the kernel's
          reach.
      - right: Reduce γ sharply
      - wrong: Raise γ sharply
        note: The kernel is already so narrow that new points resemble no training point.
    explanation: >-
      These are signs of a γ so large that each training point influences little but itself. For a
      new point every kernel value is close to 0, so the score is about b and the label is constant.
      A smaller γ lets neighbours inform each other.

  - id: svm-tube-loss
    kind: number
    difficulty: medium
    tags: [svm.regression]
    variables:
      eps: [0.5, 1, 1.5]
      a: 0.1..0.4 step 0.1
      b: 1.6..3.0 step 0.2
      c: 1.7..3.5 step 0.2
    prompt: >-
      A support vector regressor with ε = <<eps>> leaves residuals of <<a>>, <<-b>> and <<c>> on
      three points. What is their total ε-insensitive loss, in its standard unsquared form? Give one
      decimal.
    answer: <<b + c - 2 * eps:1>>
    tolerance: 0.04
    explanation: >-
      Each point costs max(0, |residual| − ε), so the total is 0 + <<b - eps>> + <<c - eps>> =
      <<b + c - 2 * eps:1>>. The first point is inside the tube and is free. The others pay for the
      part that sticks out, whichever side they are on.

  - id: svm-dual-weight-at-bound
    kind: multi
    difficulty: hard
    tags: [svm.support-vectors, svm.soft-margin]
    prompt: >-
      A soft-margin SVM minimises ½‖w‖² + C·Σξ. At the optimum, a training point with label y and
      score f(x) has dual weight α. Which statements must hold?
    options:
      - right: If 0 < α < C, then y·f(x) = 1
      - wrong: If y·f(x) = 1, then α > 0
        note: A point can touch the edge of the margin and still carry no weight.
      - right: If the point is misclassified, then α = C
      - right: If α = 0, the point is classified correctly
      - wrong: If α = C, the point is misclassified
        note: A correctly classified point inside the margin also has α = C.
    explanation: >-
      The KKT conditions give y·f(x) ≥ 1 when α = 0, y·f(x) = 1 when 0 < α < C, and y·f(x) ≤ 1 when
      α = C. So a point with y·f(x) < 1, misclassified or not, is at the bound C. A point exactly on
      the edge can have any weight from 0 to C.

  - id: svm-leave-one-out-bound
    difficulty: hard
    tags: [svm.support-vectors]
    prompt: >-
      A hard-margin SVM trained on 200 separable points has 8 support vectors, 3 positive and 5
      negative. What is the tightest upper bound on its leave-one-out error rate that these counts
      guarantee?
    options:
      - right: '4%'
      - wrong: '96%'
        note: This counts the other 192 points, which are the ones sure to be classified correctly.
      - wrong: '0%'
        note: >-
          That is the training error. Once a support vector is left out, the boundary can move past
          it.
      - wrong: '1.5%'
        note: >-
          This counts one class's support vectors. Those of either class can be missed when left
          out.
    explanation: >-
      At most the 8 support vectors can be missed when left out, so the bound is 8/200 = 4%. Leaving
      out any other point gives the same classifier, which already labels that point correctly.

  - id: svm-rescaled-inputs
    difficulty: medium
    tags: [svm.gamma, svm.rbf-kernel]
    prompt: >-
      An SVM with kernel exp(−γ‖x − z‖²) works well with γ = 2 when every feature is in centimetres.
      You convert all features to millimetres and keep C. Which γ gives exactly the same classifier?
    options:
      - wrong: '200'
        note: 'This goes the wrong way: larger distances need a smaller γ to give the same product.'
      - right: '0.02'
      - wrong: '2'
        note: >-
          The kernel depends on units. The same γ would now make it far narrower relative to the
          data.
      - wrong: '0.2'
        note: Distances grow 10 times, but the kernel uses their squares.
    explanation: >-
      Squared distances grow 100 times, so γ must fall 100 times, to 0.02. Every kernel value is
      then as before, and so is the solution. This is why γ has to be tuned after the features are
      scaled.

  - id: svm-xor-feature
    difficulty: medium
    tags: [svm.kernel-trick]
    prompt: >-
      The points (1, 1) and (−1, −1) are positive, and (1, −1) and (−1, 1) are negative. Which third
      feature, added to x₁ and x₂, lets a linear SVM separate them?
    options:
      - wrong: x₁³ − x₂³
        note: On values of ±1 a cube changes nothing, so this is the linear feature x₁ − x₂.
      - right: x₁ × x₂
      - wrong: x₁² + x₂²
        note: This equals 2 at all four points, so it acts as another bias term.
      - wrong: x₁ + x₂
        note: A linear combination of existing features gives a linear model nothing new.
    explanation: >-
      The product x₁x₂ is +1 on both positives and −1 on both negatives, so it separates them by
      itself. A polynomial kernel of degree 2 includes this feature implicitly, which is how it
      solves XOR.

  - id: svm-wider-tube
    difficulty: easy
    tags: [svm.regression]
    prompt: In support vector regression, what is the usual effect of increasing ε?
    options:
      - wrong: More support vectors and a flatter fit
        note: A wider tube holds more points, and points strictly inside it are not support vectors.
      - wrong: More support vectors and a closer fit
        note: That is the effect of narrowing the tube.
      - wrong: Fewer support vectors and a closer fit
        note: Larger errors now go unpunished, so the fit has less reason to follow the data.
      - right: Fewer support vectors and a flatter fit
    explanation: >-
      A wider tube ignores more of the residuals, so fewer points act as support vectors. With less
      error to pay for, the ½‖w‖² term has more say and the function flattens.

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

  - id: svm-points-that-hold-the-line
    difficulty: hard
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
