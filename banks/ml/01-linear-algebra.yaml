topic: linear-algebra
name: Linear algebra
area: Mathematics for ML
aliases:
  - linear algebra
  - linalg
  - la
  - matrices
  - vectors
  - matrix
  - determinant
  - cosine similarity
questions:
  - id: linear-algebra-negative-multiple
    difficulty: easy
    tags: [linear-algebra.scalar]
    prompt: A non-zero vector is multiplied by the scalar −3. What happens to its length and direction?
    options:
      - right: Length is tripled; direction is reversed
      - wrong: Length is tripled; direction is unchanged
        note: A negative scalar flips the sign of every component, which turns the vector round.
      - wrong: Length is ninefold; direction is unchanged
        note: That is multiplication by (−3)² = 9. The scalar is applied once, sign included.
      - wrong: Length is ninefold; direction is reversed
        note: The squared length is multiplied by 9, so the length is multiplied by 3.
    explanation: >-
      Multiplying by a scalar c scales the length by |c|, and reverses the direction if c is
      negative. Every component is multiplied by the same number, so the vector stays on the same
      line through the origin.

  - id: linear-algebra-which-are-scalars
    kind: multi
    difficulty: medium
    tags: [linear-algebra.scalar, linear-algebra.vector]
    prompt: >-
      Let x and w be column vectors with 5 entries each, and let A be a 5 × 5 matrix. Which
      expressions give a single number?
    options:
      - right: wᵀx
      - right: xᵀAx
      - wrong: xwᵀ
        note: A 5 × 1 times a 1 × 5 is a 5 × 5 matrix, the outer product.
      - wrong: (wᵀx)w
        note: This is a scalar times a vector, so it is a vector with 5 entries.
      - wrong: wᵀA
        note: A 1 × 5 times a 5 × 5 is a row with 5 entries.
    explanation: >-
      A product is a scalar when its outer dimensions are both 1, as in wᵀx and xᵀAx. The shapes are
      (1 × 5)(5 × 1) and (1 × 5)(5 × 5)(5 × 1).

  - id: linear-algebra-image-as-vector
    difficulty: easy
    tags: [linear-algebra.vector]
    prompt: >-
      A data set has 500 colour images, each of 10 × 10 pixels with 3 channels. Each image is
      flattened into one feature vector. How many dimensions does that vector have?
    options:
      - right: "300"
      - wrong: "100"
        note: This counts the pixels, but each pixel supplies three numbers.
      - wrong: "500"
        note: That is the number of vectors, one for each image.
      - wrong: "3"
        note: The image array has three axes, but a vector's dimension is its number of entries.
    explanation: >-
      A feature vector has one entry for each number that describes the example: 10 × 10 × 3 = 300.
      The data set is then 500 points in a 300-dimensional space.

  - id: linear-algebra-rows-and-columns
    kind: card
    difficulty: easy
    tags: [linear-algebra.matrix, linear-algebra.vector]
    prompt: >-
      In scikit-learn's layout, a data matrix X has shape n × d. What do one row, one column and the
      entry Xᵢⱼ hold?
    answer: >-
      A row is one example's vector of d features. A column is one feature's values over all n
      examples. The entry Xᵢⱼ is feature j of example i.
    explanation: With this layout, the product Xw gives one linear prediction for each example.

  - id: linear-algebra-gram-shape
    difficulty: medium
    tags: [linear-algebra.matrix]
    prompt: A matrix X holds 200 examples as rows and 6 features as columns. What is XᵀX?
    options:
      - right: A 6 × 6 matrix of dot products between features
      - wrong: A 200 × 200 matrix of dot products between examples
        note: That is XXᵀ. The order of the factors matters.
      - wrong: A 6 × 6 matrix of dot products between examples
        note: The shape is right, but each entry pairs two columns, and columns are features.
      - wrong: A 200 × 6 matrix of squared feature values
        note: That squares X entry by entry, which is not a matrix product.
    explanation: >-
      XᵀX has shape (6 × 200)(200 × 6) = 6 × 6, and entry (j, k) is column j dotted with column k.
      If the columns are centred, dividing it by 199 gives the sample covariance matrix.

  - id: linear-algebra-cosine-of-embeddings
    kind: number
    difficulty: medium
    tags: [linear-algebra.cosine-similarity]
    variables:
      a: 1..4
      b: [-3, -2, -1, 1, 2]
      c: 1..3
      p: [-4, -3, -2, 2, 3]
      q: 1..4
      r: [-2, -1, 0, 2]
    let:
      dot: a * p + b * q + c * r
      uu: a^2 + b^2 + c^2
      vv: p^2 + q^2 + r^2
      cosine: dot / sqrt(uu * vv)
    where: [abs(cosine) > 0.15, abs(cosine) < 0.97]
    prompt: >-
      Two words have embeddings (<<a>>, <<b>>, <<c>>) and (<<p>>, <<q>>, <<r>>). What is their cosine
      similarity, to two decimals?
    answer: <<cosine:2>>
    tolerance: 0.01
    explanation: >-
      Divide the dot product by both lengths: <<dot>>/(√<<uu>> × √<<vv>>) = <<cosine:2>>. The dot
      product is <<a * p>> <<b * q:+>> <<c * r:+>>. Cosine similarity runs from −1 for opposite
      directions, through 0 for perpendicular ones, to 1.

  - id: linear-algebra-cosine-invariance
    kind: multi
    difficulty: medium
    tags: [linear-algebra.cosine-similarity]
    prompt: >-
      Which operations leave the cosine similarity of u and v unchanged, for every pair of non-zero
      vectors in the plane?
    options:
      - right: Multiplying u by 2 and v by 5
      - right: Multiplying both vectors by −1
      - right: Rotating both by 30° about the origin
      - wrong: Adding (1, 1) to both vectors
        note: A shift changes the angle. The perpendicular (1, 0) and (0, 1) end up with cosine 0.8.
      - wrong: Doubling the first entry of both vectors
        note: Stretching one axis changes angles. (1, 1) and (1, −1) go from cosine 0 to 0.6.
    explanation: >-
      Cosine similarity depends only on the angle, which survives positive scaling and a shared
      rotation. Negating both vectors is a rotation by 180°. Centring or rescaling individual
      features does change it.

  - id: linear-algebra-read-the-map
    difficulty: easy
    tags: [linear-algebra.rotation]
    prompt: >-
      A linear map of the plane sends (1, 0) to (0, −1) and (0, 1) to (1, 0). With x pointing right
      and y up, what does it do?
    options:
      - right: Rotates by 90° clockwise
      - wrong: Rotates by 90° anticlockwise
        note: That would send (1, 0) up to (0, 1).
      - wrong: Reflects in the line y = x
        note: That sends (0, 1) to (1, 0) too, but it sends (1, 0) to (0, 1).
      - wrong: Reflects in the line y = −x
        note: That sends (1, 0) to (0, −1) too, but it sends (0, 1) to (−1, 0).
    explanation: >-
      Right turns to down and up turns to right, so both basis vectors make a quarter turn
      clockwise. A linear map is fixed by where it sends the basis, so every other vector turns with
      them.

  - id: linear-algebra-image-of-a-point
    difficulty: medium
    tags: [linear-algebra.rotation]
    variables:
      a: 1..3
      b: [-3, -2, -1]
      c: 1..4
      d: 2..5
      x: 2..4
      y: [-2, -1, 2, 3]
    where:
      - x != y
      - a * x != a * y + c * x or d * y != b * y + d * x
      - a * x + b * y != a * y + c * x or c * x + d * y != b * y + d * x
    prompt: >-
      A linear map T has T(1, 0) = (<<a>>, <<b>>) and T(0, 1) = (<<c>>, <<d>>). What is
      T(<<x>>, <<y>>)?
    options:
      - right: (<<a * x + c * y>>, <<b * x + d * y>>)
      - wrong: (<<a * x + b * y>>, <<c * x + d * y>>)
        note: This puts the basis images in the rows of the matrix. They are its columns.
      - wrong: (<<a * x>>, <<d * y>>)
        note: This scales each coordinate separately, dropping the off-diagonal entries.
      - wrong: (<<a * y + c * x>>, <<b * y + d * x>>)
        note: This swaps the weights. The first coordinate multiplies T(1, 0).
    explanation: >-
      By linearity the image is <<x>>·(<<a>>, <<b>>) + <<y:()>>·(<<c>>, <<d>>) =
      (<<a * x + c * y>>, <<b * x + d * y>>). Equivalently, the two basis images are the columns of
      the matrix that multiplies the point.

  - id: linear-algebra-area-after-a-map
    difficulty: medium
    tags: [linear-algebra.determinant]
    variables:
      a: 1..3
      b: 3..5
      c: 2..5
      d: 1..3
      area: 2..6
    let:
      det: a * d - b * c
    where: [det < -1, det^2 != a * d + b * c]
    prompt: >-
      A 2 × 2 matrix with rows (<<a>>, <<b>>) and (<<c>>, <<d>>) is applied to a triangle of area
      <<area>>. What is the area of the resulting triangle?
    options:
      - right: <<-det * area>>
      - wrong: <<(a * d + b * c) * area>>
        note: This adds the two diagonal products. The determinant subtracts them.
      - wrong: <<det^2 * area>>
        note: The determinant is already the factor for areas, so it is not squared.
      - wrong: <<-det * area / 2>>
        note: The half for a triangle is already in the given area.
    explanation: >-
      Areas scale by the absolute determinant, so the new area is <<-det>> × <<area>> =
      <<-det * area>>. The determinant is <<a * d>> − <<b * c>> = <<det>>, and its negative sign
      means that the triangle is also flipped over.

  - id: linear-algebra-zero-determinant
    kind: multi
    difficulty: medium
    tags: [linear-algebra.determinant]
    prompt: A 3 × 3 matrix A has determinant 0. Which statements must be true?
    options:
      - right: Its columns are linearly dependent
      - right: Ax = 0 for some non-zero x
      - right: One of its eigenvalues is 0
      - right: It maps the unit cube to a set of volume 0
      - wrong: Its rank is exactly 2
        note: The rank is at most 2. Space may also collapse to a line or a point.
    explanation: >-
      A zero determinant means that A flattens space, so some non-zero x is sent to 0. That x is an
      eigenvector with eigenvalue 0, and its entries give a combination of the columns that
      vanishes.

  - id: linear-algebra-determinant-from-eigenvalues
    difficulty: medium
    tags: [linear-algebra.determinant, linear-algebra.eigenvalues]
    prompt: A 3 × 3 matrix A has trace 4, determinant −6 and an eigenvalue 2. What is det(A + 2I)?
    options:
      - right: "20"
      - wrong: "2"
        note: This is det(A) + det(2I). Determinants do not add.
      - wrong: "−48"
        note: This is det(2A). Adding 2I shifts the eigenvalues instead of doubling them.
      - wrong: "10"
        note: This is the trace of A + 2I, the sum of its eigenvalues instead of their product.
    explanation: >-
      A has eigenvalues 2, 3 and −1, so A + 2I has 4, 5 and 1, whose product is 20. The two unknown
      eigenvalues sum to 4 − 2 = 2 and multiply to −6/2 = −3, which makes them 3 and −1.

  - id: linear-algebra-predicted-rating
    kind: number
    difficulty: easy
    tags: [linear-algebra.matrix-factorization]
    variables:
      a: [1.5, 2, 2.5]
      b: [-1, -0.5, 0.5]
      c: [0.5, 1]
      p: [1, 2]
      q: [1, 2, 3]
      r: [-1, 1, 2]
    let:
      rating: a * p + b * q + c * r
    where: [rating >= 1, rating <= 5]
    prompt: >-
      A recommender factorises its ratings as R ≈ UVᵀ, with no bias terms. A user's row of U is
      (<<a>>, <<b>>, <<c>>) and a film's row of V is (<<p>>, <<q>>, <<r>>). What rating is predicted,
      to one decimal?
    answer: <<rating:1>>
    tolerance: 0.01
    explanation: >-
      The prediction is the dot product of the two rows: <<a * p>> <<b * q:+>> <<c * r:+>> =
      <<rating:1>>. Each term is the user's liking for one latent factor times how much of it the
      film has.

  - id: linear-algebra-factors-not-unique
    difficulty: hard
    tags: [linear-algebra.matrix-factorization]
    prompt: >-
      Ratings are predicted by UVᵀ, where U and V each have k columns. You replace U with UM, for an
      invertible k × k matrix M. Which replacement for V keeps every prediction the same, whatever M
      is?
    options:
      - right: V(M⁻¹)ᵀ
      - wrong: VM⁻¹
        note: This gives UM(M⁻¹)ᵀVᵀ, which cancels for a symmetric M but not in general.
      - wrong: VM
        note: This gives UMMᵀVᵀ, which cancels for an orthogonal M but not in general.
      - wrong: VMᵀ
        note: This gives UM²Vᵀ, which applies M twice instead of undoing it.
    explanation: >-
      Transposing V(M⁻¹)ᵀ gives M⁻¹Vᵀ, so the product is UMM⁻¹Vᵀ = UVᵀ. Many pairs of factors
      therefore fit equally well, and a single latent dimension need not have a meaning of its own.

  - id: linear-algebra-missing-ratings
    kind: card
    difficulty: medium
    tags: [linear-algebra.matrix-factorization]
    prompt: >-
      Most entries of a users × films matrix of star ratings are missing. How is a low-rank
      factorisation fitted to it, and why not fill the gaps with zeros first?
    answer: >-
      Minimise squared error over the observed entries alone, usually with a penalty on the factors.
      Zeros would be fitted as real, very low ratings, which drags down the predictions for unseen
      films.
    explanation: A missing rating means unknown, not disliked.

  - id: linear-algebra-independent-columns
    kind: text
    difficulty: easy
    tags: [linear-algebra.rank]
    prompt: What is the name for the largest number of linearly independent columns in a matrix?
    answer: [rank, column rank, matrix rank, rank of the matrix, rank of a matrix]
    explanation: >-
      The rank is the dimension of the space that the columns span. It equals the number of
      independent rows too, so it cannot exceed either side of the matrix.

  - id: linear-algebra-wide-system
    difficulty: medium
    tags: [linear-algebra.rank]
    prompt: >-
      A real matrix A has 4 rows, 6 columns and rank 3. As b ranges over ℝ⁴, how many solutions does
      Ax = b have?
    options:
      - right: None for some b, and infinitely many for the rest
      - wrong: Infinitely many for every choice of b
        note: That needs rank 4. Having more unknowns than equations does not ensure a solution.
      - wrong: None for some b, and exactly one for the rest
        note: That needs independent columns. Here the null space has dimension 3.
      - wrong: Exactly one for b = 0, and infinitely many for the rest
        note: Ax = 0 is solved by the whole null space, and most b are out of reach.
    explanation: >-
      The columns span only 3 of the 4 dimensions, so some b have no solution. By rank–nullity the
      null space has dimension 6 − 3 = 3, and adding any of its vectors to one solution gives
      another.

  - id: linear-algebra-projection-matrix
    kind: multi
    difficulty: medium
    tags: [linear-algebra.projection, linear-algebra.eigenvalues]
    prompt: Let u be a unit column vector in ℝ⁴, and let P = I − uuᵀ. Which statements are true?
    options:
      - right: P² = P
      - right: P has trace 3
      - wrong: PᵀP = I
        note: PᵀP = P. An orthogonal projection is not an orthogonal matrix, as it loses length.
      - wrong: P has rank 1
        note: That is the rank of uuᵀ. P keeps the three directions perpendicular to u.
      - wrong: P has an eigenvalue of −1
        note: That holds for the reflection I − 2uuᵀ. P sends u to 0.
    explanation: >-
      P projects onto the subspace perpendicular to u, so its eigenvalues are 1, 1, 1 and 0. They sum
      to a trace of 3. Since uᵀu = 1, P² = I − 2uuᵀ + uuᵀ = P, so projecting twice changes nothing
      more.

  - id: linear-algebra-singular-values
    kind: card
    difficulty: easy
    tags: [linear-algebra.svd, linear-algebra.eigenvalues]
    prompt: >-
      A real matrix has the singular value decomposition A = UΣVᵀ. How are Σ and V related to the
      matrix AᵀA?
    answer: >-
      The columns of V are eigenvectors of AᵀA, and the singular values in Σ are the square roots of
      the matching eigenvalues.
    explanation: Because UᵀU = I, the product AᵀA equals V(ΣᵀΣ)Vᵀ.

  - id: linear-algebra-non-negative-form
    kind: text
    difficulty: easy
    tags: [linear-algebra.eigenvalues]
    prompt: >-
      Every covariance matrix C is symmetric and has xᵀCx ≥ 0 for all x, though the inequality need
      not be strict for x ≠ 0. What is a matrix with this property called?
    answer:
      - positive semidefinite
      - positive semi-definite
      - positive semidefinite matrix
      - positive semi-definite matrix
      - symmetric positive semidefinite
      - symmetric positive semi-definite
      - symmetric positive semidefinite matrix
      - positive semidefiniteness
      - semi-positive definite
      - PSD
      - PSD matrix
      - non-negative definite
      - nonnegative definite
      - non-negative definite matrix
      - positive semidefinite (PSD)
      - symmetric PSD
    explanation: >-
      Such a matrix is positive semidefinite, which is the same as having no negative eigenvalue.
      For a covariance matrix, xᵀCx is the variance of a weighted sum of the features, so it cannot
      be negative.

  - id: linear-algebra-rank-one-update
    kind: number
    difficulty: medium
    tags: [linear-algebra.determinant, linear-algebra.matrix]
    prompt: >-
      Let $u = (1, 2, 2)$ and $v = (2, 0, 1)$ be column vectors, and let $M = 2I + u v^\top$, where
      $I$ is the $3 \times 3$ identity matrix. What is $\det M$?
    answer: '24'
    explanation: >-
      The matrix uvᵀ has rank 1, with the eigenvalues v·u = 4, 0 and 0. Adding 2I makes them 6, 2
      and 2, whose product is 24.

  - id: linear-algebra-two-projections
    kind: multi
    difficulty: hard
    tags: [linear-algebra.projection]
    prompt: >-
      Let $P$ and $Q$ be real $n \times n$ matrices with $P^2 = P = P^\top$ and $Q^2 = Q = Q^\top$,
      so that they project orthogonally onto subspaces $U$ and $V$ of $\mathbb{R}^n$. Nothing is
      assumed about the dimensions of $U$ and $V$ or about the angles between them, and $P$ and $Q$
      need not commute. Eigenvalues are taken over the complex numbers. Which of the following
      statements hold for every such pair of matrices?
    options:
      - right: PQx = x exactly when x lies in both U and V
      - right: If P + Q is a projection, then PQ = 0
      - right: Every eigenvalue of PQ is real and lies in [0, 1]
      - wrong: PQ + QP is positive semidefinite
        note: For two lines at angle θ, it has the eigenvalue cos θ (cos θ − 1).
      - wrong: PQ is the orthogonal projection onto U ∩ V
        note: Two lines at 45° meet in 0 alone, yet PQ is not 0.
    explanation: >-
      PQ has the eigenvalues of PQP = (QP)ᵀ(QP), which is positive semidefinite with norm at most 1.
      If P + Q is a projection, PQ + QP = 0, so tr(PQP) = 0 and PQ = 0. A projection shortens any
      vector that it moves, so PQx = x needs both to fix x.

  - id: linear-algebra-shear-low-rank
    difficulty: hard
    tags: [linear-algebra.svd]
    prompt: >-
      Let $A = \begin{bmatrix} 3 & 0 \\ 4 & 5 \end{bmatrix}$, and let $\|M\|_F^2 = \sum_{i,j}
      M_{ij}^2$. A factorisation model approximates $A$ by $uv^\top$, where $u, v \in \mathbb{R}^2$,
      and is trained to the global minimum of $J(u, v) = \|A - uv^\top\|_F^2 + \lambda(\|u\|^2 +
      \|v\|^2)$. Every entry of $A$ is observed, and there are no bias terms. What is the smallest
      $\lambda$ at which the best approximation $uv^\top$ is the zero matrix, to two decimals?
    options:
      - wrong: '13.42'
        note: That forgets that the penalty is 2λs for a product of size s.
      - wrong: '7.07'
        note: That is the Frobenius norm, which includes the second singular value.
      - wrong: '5.00'
        note: That is the largest eigenvalue, but A is not symmetric.
      - right: '6.71'
    explanation: >-
      For a product of size s = ‖u‖‖v‖, the least penalty is 2λs and the best fit follows the top
      singular pair. So J = ‖A‖² − 2σ₁s + s² + 2λs, and s = max(0, σ₁ − λ). AᵀA has eigenvalues 45
      and 5, so σ₁ = √45.

  - id: linear-algebra-mutual-cosine
    difficulty: hard
    tags: [linear-algebra.cosine-similarity]
    prompt: >-
      Five unit vectors $v_1, \ldots, v_5 \in \mathbb{R}^{100}$ serve as class embeddings. Training
      pushes them apart by minimising the largest pairwise cosine similarity, $c = \max_{i \ne j}
      v_i^\top v_j$, subject to $\|v_i\| = 1$ for every $i$. There is no other constraint, entries
      may have either sign, and training reaches a global minimum. What are the value of $c$ and the
      rank of the matrix $V = [v_1, \ldots, v_5]$ at that minimum?
    options:
      - wrong: c = 0, rank 5
        note: 'Orthogonal vectors are not the farthest apart: all cosines can be negative.'
      - right: c = −0.25, rank 4
      - wrong: c = −0.2, rank 5
        note: Each vector has four partners to cancel it, not five.
      - wrong: c = −0.25, rank 5
        note: At this value the vectors sum to zero, so they are dependent.
    explanation: >-
      Expanding ‖Σvᵢ‖² ≥ 0 gives 5 + 20c ≥ 0, so c ≥ −¼. Equality needs all cosines equal and a zero
      sum. The Gram matrix then has eigenvalues 0 and, four times, 1.25.

  - id: linear-algebra-rank-of-a-square
    difficulty: hard
    tags: [linear-algebra.rank]
    prompt: >-
      A real $7 \times 7$ matrix $A$ is the weight matrix of a linear layer that is applied
      repeatedly, $h_{t+1} = A h_t$. It is known that $\operatorname{rank}(A) = 5$ and
      $\operatorname{rank}(A^2) = 4$. Nothing else is known: in particular, $A$ need not be
      symmetric or diagonalisable. As $A$ ranges over all the matrices that satisfy these two
      conditions, what is the set of values that $\operatorname{rank}(A^4)$ can take?
    options:
      - wrong: '{0, 1, 2, 3, 4}'
        note: The drop in rank can never grow from one power to the next.
      - wrong: '{3, 4}'
        note: Nilpotent blocks of sizes 1 and 4 give ranks 5, 4, 3, 2.
      - right: '{2, 3, 4}'
      - wrong: '{2}'
        note: The rank may also stop falling.
    explanation: >-
      Each drop in rank is the dimension of ker A within the current image, so the drops never grow.
      The second drop is 1, so the next two are each at most 1. Nilpotent blocks of sizes 1 and k,
      beside an identity, give 4, 3 and 2 for k = 2, 3 and 4.

  - id: linear-algebra-constrained-rayleigh
    kind: number
    difficulty: hard
    tags: [linear-algebra.eigenvalues]
    prompt: >-
      Let A = diag(1, 2, 6). What is the largest value of xᵀAx over unit vectors x whose three
      entries sum to zero? Give two decimals.
    answer: 4.53
    tolerance: 0.01
    explanation: >-
      At a stationary point Ax − λx is a multiple of (1, 1, 1), so xᵢ ∝ 1/(aᵢ − λ), and λ is the
      value of the form. A zero sum needs Σ1/(aᵢ − λ) = 0, or 3λ² − 18λ + 20 = 0. The larger root is
      3 + √21/3 ≈ 4.53.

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
    difficulty: medium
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
