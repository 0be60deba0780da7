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
          This counts just the misclassified point. A correct point inside the margin needs slack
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
    difficulty: hard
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
    difficulty: hard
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
