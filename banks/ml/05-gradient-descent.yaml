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
      - wrong: It adjusts one randomly chosen weight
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

  - id: gradient-descent-update-rule
    kind: card
    difficulty: easy
    tags: [gradient-descent.update]
    prompt: >-
      State the gradient descent update for weights w, loss L and learning rate η. Why does it have
      the sign that it has?
    answer: >-
      The update is w ← w − η∇L(w). The gradient points in the direction of steepest increase, so a
      small step the opposite way lowers the loss.
    explanation: The gradient is local information, so a long step in that direction may not help.

  - id: gradient-descent-one-example-step
    difficulty: medium
    tags: [gradient-descent.update, gradient-descent.stochastic]
    variables:
      w: [1, 1.5, 2, 3]
      x: 2..4
      y: 1..12
      rate: [0.01, 0.02, 0.05]
    let:
      miss: w * x - y
    where: [abs(miss) >= 1]
    prompt: >-
      A model predicts ŷ = wx, with loss ½(ŷ − y)². From w = <<w>>, SGD takes one step on the example
      x = <<x>>, y = <<y>>, with learning rate <<rate>>. What is the new w?
    options:
      - right: <<w - rate * miss * x:3>>
      - wrong: <<w + rate * miss * x:3>>
        note: This adds the gradient, which moves the prediction away from the target.
      - wrong: <<w - rate * miss:3>>
        note: This leaves out the factor x that the chain rule gives.
      - wrong: <<w - 2 * rate * miss * x:3>>
        note: This keeps the 2 from the square, which the ½ in the loss cancels.
    explanation: >-
      The gradient is (ŷ − y)x = <<miss * x>>, so w becomes <<w>> − <<rate>> × <<miss * x:()>> =
      <<w - rate * miss * x:3>>. The prediction was <<w * x>>, an error of <<miss>>, and the chain
      rule multiplies that error by the input.

  - id: gradient-descent-count-the-updates
    kind: number
    difficulty: easy
    tags: [gradient-descent.stochastic]
    variables:
      n: 1000..5000 step 500
      size: [32, 64, 128]
      epochs: [3, 5, 10]
    where: [n % size != 0]
    prompt: >-
      Mini-batch SGD trains on <<n>> examples with batch size <<size>>, and keeps the smaller last
      batch of each epoch. Exactly how many weight updates does it make in <<epochs>> epochs?
    answer: <<ceil(n / size) * epochs>>
    explanation: >-
      Each epoch has <<ceil(n / size)>> batches, with one update each, so there are
      <<ceil(n / size) * epochs>> updates. An epoch is one pass through the data, which here makes
      <<n // size>> full batches and a last one of <<n % size>> examples.

  - id: gradient-descent-noise-floor
    difficulty: medium
    tags: [gradient-descent.stochastic, gradient-descent.learning-rate]
    prompt: >-
      SGD with a constant learning rate is fitting a linear regression to noisy data. The training
      loss falls, then jitters a little above its minimum for many epochs. What would let it settle
      at the minimum?
    options:
      - right: Decaying the learning rate gradually
      - wrong: Running more epochs at the same rate
        note: The size of the jitter is set by the rate and the gradient noise, not by time.
      - wrong: Restarting from new random weights
        note: The loss is convex, so there is no bad local minimum. The same jitter would return.
      - wrong: Using fewer examples in each batch
        note: Smaller batches make the gradient noisier, so the jitter grows.
    explanation: >-
      Single-example gradients do not vanish at the minimum, so the steps must shrink for SGD to
      settle. A schedule such as η ∝ 1/t damps the noise, while its steps still add up to enough to
      reach the minimum.

  - id: gradient-descent-batch-of-sixty-four
    kind: multi
    difficulty: medium
    tags: [gradient-descent.stochastic]
    prompt: >-
      A mini-batch gradient is the mean over examples drawn uniformly with replacement. At fixed
      weights, you raise the batch size from 16 to 64. Which statements about this gradient estimate
      are true?
    options:
      - right: Its expected value is unchanged
      - right: The standard deviation of each entry is halved
      - wrong: Its bias falls to a quarter of what it was
        note: It is unbiased at every batch size. What falls to a quarter is its variance.
      - wrong: It is four times as long on average
        note: That would be roughly so for a sum over the batch, but this is a mean.
    explanation: >-
      The estimate is unbiased at any batch size B, and its variance is proportional to 1/B. Four
      times the work therefore only halves the noise, which is why huge batches give diminishing
      returns.

  - id: gradient-descent-overshoot-and-converge
    difficulty: medium
    tags: [gradient-descent.learning-rate]
    prompt: >-
      Gradient descent minimises L(w) = 5w² from w = 1, with learning rate 0.15. How does w behave?
    options:
      - right: It alternates in sign and shrinks towards 0
      - wrong: It alternates in sign and grows without limit
        note: That needs a rate above 0.2, where each step more than undoes the last.
      - wrong: It stays positive and shrinks towards 0
        note: That needs a rate below 0.1. The gradient is 10w, not 5w.
      - wrong: It stays positive and grows without limit
        note: >-
          Each step multiplies w by 1 − 1.5 = −0.5, which is negative and smaller than 1 in size.
    explanation: >-
      Each step multiplies w by 1 − 0.15 × 10 = −0.5, giving 1, −0.5, 0.25 and so on. The negative
      factor means overshoot, and its size below 1 means convergence all the same.

  - id: gradient-descent-rescaled-feature
    difficulty: medium
    tags: [gradient-descent.learning-rate, gradient-descent.conditioning]
    prompt: >-
      Full-batch gradient descent fits ŷ = wx by mean squared error, and converges for learning rates
      below 0.5. You change units so that every x is 10 times as large, leaving y alone. What is the
      new limit on the rate?
    options:
      - right: "0.005"
      - wrong: "0.05"
        note: The curvature depends on x², so it grows by 100, not by 10.
      - wrong: "0.5"
        note: The best predictions are unchanged, but the loss is now much steeper in w.
      - wrong: "5"
        note: Larger inputs make the loss more sensitive to w, so steps must shrink, not grow.
    explanation: >-
      The curvature of the loss is 2·mean(x²), so it grows 100-fold and the stable limit falls to
      0.5/100 = 0.005. With several features, the one on the largest scale caps the rate and the
      others crawl, which is why features are standardised.

  - id: gradient-descent-momentum-two-steps
    kind: number
    difficulty: medium
    tags: [gradient-descent.momentum, gradient-descent.update]
    variables:
      start: [2, 4, 5, 10]
      rate: [0.1, 0.2, 0.3]
      beta: [0.5, 0.8, 0.9]
    let:
      v1: 2 * start
      w1: start - rate * v1
      v2: beta * v1 + 2 * w1
      w2: w1 - rate * v2
    where: [beta != 1 - 2 * rate, abs(w2) > 0.05]
    prompt: >-
      Each step of gradient descent with momentum sets v ← <<beta>>v + L′(w), then w ← w −
      <<rate>>v. For L(w) = w², starting at w = <<start>> and v = 0, what is w after two steps, to
      two decimals?
    answer: <<w2:2>>
    tolerance: 0.01
    explanation: >-
      The first step gives v = <<v1>> and w = <<w1>>, and the second gives v = <<v2>> and w =
      <<w2:2>>. The second velocity is <<beta>> × <<v1>> plus the new gradient, <<2 * w1>>. Momentum
      builds up speed while successive gradients agree.

  - id: gradient-descent-flat-but-not-lowest
    kind: text
    difficulty: easy
    tags: [gradient-descent.stationary-points]
    prompt: >-
      At a point of a loss surface the gradient is zero, and the Hessian has eigenvalues 3 and −1.
      What is such a point called?
    answer: [saddle point, saddle, saddlepoint, strict saddle, strict saddle point, minimax point]
    explanation: >-
      A stationary point that curves up in one direction and down in another is a saddle point.
      Gradient descent slows near it, but a small push along the downward direction lets it escape.

  - id: gradient-descent-what-adam-keeps
    kind: card
    difficulty: easy
    tags: [gradient-descent.adam]
    prompt: >-
      Which two running averages does the Adam optimiser keep for each weight, and how do they set
      the step?
    answer: >-
      It keeps exponential averages of the gradient, m, and of the squared gradient, v. After
      correcting both for starting at zero, it subtracts η·m/(√v + ε), so each weight gets its own
      step scale.
    explanation: Adam combines momentum with the per-weight scaling of RMSProp.

  - id: gradient-descent-what-convexity-gives
    difficulty: medium
    tags: [gradient-descent.stationary-points]
    prompt: >-
      A loss is convex and differentiable over all real weights. With no other assumption, what is
      guaranteed?
    options:
      - right: Any point with zero gradient is a global minimum
      - wrong: Some finite weight vector attains the lowest loss
        note: The convex loss exp(−w) keeps falling as w grows, and has no minimiser.
      - wrong: No two weight vectors share the lowest loss
        note: That needs strict convexity. The loss (u + v)² is least along a whole line.
      - wrong: Any step against the gradient lowers the loss
        note: A long step can overshoot and land higher, even on w².
    explanation: >-
      A convex function lies on or above each of its tangent planes, so a flat tangent marks a global
      minimum. Convexity does not promise that a minimum exists, that it is unique, or that a given
      learning rate reaches it.

  - id: gradient-descent-best-fixed-rate
    kind: number
    difficulty: hard
    tags: [gradient-descent.learning-rate]
    prompt: >-
      Gradient descent with a fixed rate $\eta$ minimises $L(w) = \frac{1}{2} w^\top H w$, where the
      symmetric matrix $H$ has the eigenvalues 1, 4 and 9. You choose $\eta$ to minimise the worst
      case, over all $w_t \ne 0$, of $\|w_{t+1}\| / \|w_t\|$. What is that worst-case ratio at the
      best $\eta$? Give two decimals.
    answer: '0.80'
    tolerance: 0.005
    explanation: >-
      Each eigendirection is multiplied by 1 − ηλ, and the best rate balances the extremes: 1 − η =
      9η − 1. So η = 0.2 and the ratio is 0.8. In general it is (κ − 1)/(κ + 1) for the condition
      number κ.

  - id: gradient-descent-stationary-error
    kind: number
    difficulty: hard
    tags: [gradient-descent.stochastic, gradient-descent.learning-rate]
    prompt: >-
      SGD minimises $L(w) = \frac{1}{2} w^2$ by $w_{t+1} = w_t - \eta (w_t + \xi_t)$. The gradient
      noise $\xi_t$ is independent from step to step, with mean 0 and variance 9. With the constant
      rate $\eta = 0.2$, what does $E[w_t^2]$ approach as $t$ grows? Give two decimals.
    answer: '1.00'
    tolerance: 0.005
    explanation: >-
      The limit V satisfies V = (1 − η)²V + 9η², so V = 9η/(2 − η) = 1. A constant rate leaves an
      error floor roughly in proportion to η, which is why the rate is decayed.

  - id: gradient-descent-limit-keeps-the-start
    difficulty: hard
    tags: [gradient-descent.update]
    prompt: >-
      Gradient descent with a small fixed rate minimises $L(w) = \frac{1}{2} (w_1 + 2 w_2 - 10)^2$,
      starting from $w = (5, 0)$. To which point does it converge?
    options:
      - right: (6, 2)
      - wrong: (5, 2.5)
        note: The gradient moves both weights, not the second alone.
      - wrong: (10, 0)
        note: The gradient moves both weights, not the first alone.
      - wrong: (2, 4)
        note: This is the solution of least norm, which is reached from a start at the origin.
    explanation: >-
      Every gradient is a multiple of (1, 2), so the iterates stay on the line (5, 0) + t(1, 2). It
      meets the set of solutions at t = 1. Gradient descent finds the solution nearest to its start.

  - id: gradient-descent-rates-that-stall
    kind: number
    difficulty: hard
    tags: [gradient-descent.learning-rate]
    prompt: >-
      Gradient descent minimises $L(w) = \frac{1}{2} w^2$ from $w_1 = 6$, by $w_{t+1} = w_t - \eta_t
      L'(w_t)$ with the decaying rate $\eta_t = 1/(t + 1)^2$ for $t = 1, 2, \ldots$ To what value
      does $w_t$ converge?
    answer: '3'
    tolerance: 0.01
    explanation: >-
      Each step multiplies w by t(t + 2)/(t + 1)², and the product of these factors telescopes to ½.
      So w stalls at 3, short of the minimum. Rates with a finite sum can run out before they
      arrive.

  - id: gradient-descent-biased-sampling
    kind: multi
    difficulty: hard
    tags: [gradient-descent.stochastic]
    prompt: >-
      The loss is $L(w) = \frac{1}{3} \sum_{i=1}^{3} \frac{1}{2} (w - a_i)^2$ with $a = (0, 3, 12)$.
      SGD draws example $i$ with the probabilities $q = (1/2, 1/4, 1/4)$ and steps along $-c_i (w -
      a_i)$, with rates that decay so that it converges. Which statements are true?
    options:
      - right: With $c_i = 1/q_i$, it converges to 5
      - right: With every $c_i = 1$, it converges to 3.75
      - right: With $c_i = 1/(3 q_i)$, each step is unbiased for the negative gradient of L
      - wrong: With every $c_i = 1$, it converges to 5
        note: Uneven sampling minimises a weighted loss, in which the first example counts double.
      - wrong: With $c_i = q_i$, it converges to 5
        note: This counts the uneven sampling twice, and converges to 2.5.
    explanation: >-
      SGD settles at the mean of the targets weighted by qᵢcᵢ. Weights in proportion to 1/qᵢ undo
      the sampling and give the plain mean, 5. A common factor changes the step size but not the
      limit.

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
