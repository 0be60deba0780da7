topic: gradient-descent
name: Gradient descent
area: Learning foundations
aliases:
  - gradient descent
  - gd
  - sgd
  - optimization
  - optimisation
  - learning rate
  - stochastic gradient descent
questions:
  - id: gradient-descent-what-is-random
    difficulty: easy
    tags: [gradient-descent.stochastic]
    prompt: >-
      What sets one update of stochastic gradient descent, with batch size 1, apart from one update
      of full-batch gradient descent?
    options:
      - wrong: It adjusts just one randomly chosen weight
        note: That is random coordinate descent. SGD can change all the weights in one update.
      - right: It computes the gradient on one random example
      - wrong: It draws a random learning rate for the step
        note: The learning rate is set by a schedule. The randomness lies in the choice of example.
      - wrong: It keeps a random move if the loss falls
        note: That is random search. SGD follows a gradient and does not test the step first.
    explanation: >-
      SGD estimates the gradient from one randomly drawn example instead of the whole training set.
      The estimate is right on average but noisy, so each step is cheap and some steps raise the
      overall loss.

  - id: gradient-descent-one-step
    difficulty: medium
    tags: [gradient-descent.update]
    prompt: >-
      You minimise L(u, v) = u² + 3v² by gradient descent with learning rate 0.1, starting at (2,
      −1). Where are you after one step?
    options:
      - wrong: "(2.4, −1.6)"
        note: This adds the gradient, which moves uphill.
      - wrong: "(1.8, −0.7)"
        note: This drops the factor 2 that comes from differentiating each square.
      - right: "(1.6, −0.4)"
      - wrong: "(1.6, −0.8)"
        note: This drops the coefficient 3. The derivative of 3v² is 6v.
    explanation: >-
      The gradient at (2, −1) is (4, −6), and subtracting 0.1 times it gives (1.6, −0.4). The
      partial derivatives are 2u and 6v. The step lowers the loss from 7 to 3.04.

  - id: gradient-descent-growing-loss
    difficulty: medium
    tags: [gradient-descent.learning-rate]
    prompt: >-
      Full-batch gradient descent on a least-squares linear regression gives training losses of 4,
      9, 21 and 50 on successive steps. The gradients are correct. Which change addresses the cause?
    options:
      - wrong: Use a larger learning rate
        note: >-
          There is no local minimum to escape: the loss is convex. Larger steps diverge faster.
      - wrong: Run many more iterations
        note: The overshoot grows on every step, so more steps make the loss larger still.
      - right: Use a smaller learning rate
      - wrong: Shuffle the rows each step
        note: A full-batch gradient sums over all the rows, so their order makes no difference.
    explanation: >-
      A loss that keeps growing means the steps overshoot the minimum, so the learning rate is too
      large. Each step lands farther up the opposite wall of the bowl, where the gradient is steeper
      still. A small enough rate lowers this loss on every step until the minimum.

  - id: gradient-descent-stable-rates
    difficulty: hard
    tags: [gradient-descent.learning-rate]
    prompt: >-
      Gradient descent with a fixed learning rate η is run on L(u, v) = 2u² + 2uv + 2v². What is the
      full range of η for which it converges to the minimum from every starting point?
    options:
      - wrong: "0 < η < 1/2"
        note: >-
          This uses the Hessian's diagonal entry, 4. The cross term raises the greatest curvature to
          6.
      - right: "0 < η < 1/3"
      - wrong: "0 < η < 1/6"
        note: >-
          These rates avoid any overshoot, but rates up to twice as large overshoot and still
          converge.
      - wrong: "0 < η < 2/3"
        note: >-
          This uses the eigenvalue 3 of the coefficient matrix. The Hessian is twice that matrix.
    explanation: >-
      On a quadratic bowl, convergence needs η < 2/λ, where λ is the Hessian's largest eigenvalue,
      here 6. The Hessian has rows (4, 2) and (2, 4), with eigenvalues 6 and 2. Each step multiplies
      the error along an eigenvector by 1 − ηλ, and |1 − 6η| < 1 gives 0 < η < 1/3.
