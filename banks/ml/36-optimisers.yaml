topic: optimisers
name: Optimisers
area: Neural networks
aliases:
  - optimizers
  - adam
  - adamw
  - rmsprop
  - adagrad
  - momentum
  - nesterov
  - learning rate schedules
  - warm-up
  - gradient clipping
questions:
  - id: optimisers-momentum-in-a-ravine
    difficulty: easy
    tags: [optimisers.momentum]
    prompt: >-
      Plain gradient descent zigzags across a long, narrow valley of the loss. Why does momentum
      help?
    options:
      - wrong: It rejects each step that would raise the loss
        note: Momentum does no such test, and can overshoot.
      - wrong: It gives each weight a learning rate of its own
        note: That describes adaptive methods such as RMSProp.
      - right: Alternating gradient components cancel, while steady ones add up
      - wrong: It inverts the Hessian to find the valley's direction
        note: Momentum uses past gradients and never forms second derivatives.
    explanation: >-
      Momentum sums recent gradients, so directions that keep flipping sign cancel. The small but
      consistent slope along the valley floor accumulates.

  - id: optimisers-terminal-step
    kind: number
    difficulty: medium
    tags: [optimisers.momentum]
    variables:
      b: [0.5, 0.75, 0.8, 0.9, 0.95]
      r: [0.01, 0.02, 0.05]
      g: 2..8
    prompt: >-
      Momentum sets v ← <<b>>v + g and then w ← w − <<r>>v. On a long slope the gradient stays at g
      = <<g>>. What size does each step approach, to two decimals?
    answer: <<r*g/(1 - b):2>>
    tolerance: 0.005
    explanation: >-
      The velocity settles where v = <<b>>v + <<g>>, at <<g/(1 - b)>>. Multiplying by the learning
      rate gives a step of <<r*g/(1 - b):2>>, which is 1/(1 − <<b>>) times the plain step.

  - id: optimisers-look-ahead
    kind: text
    difficulty: easy
    tags: [optimisers.momentum]
    prompt: >-
      Which variant of momentum evaluates the gradient at the look-ahead point that the velocity is
      about to reach? Give the person's name that it bears.
    answer:
      - Nesterov
      - Nesterov momentum
      - Nesterov's momentum
      - Nesterov's
      - Yurii Nesterov
      - Nesterov accelerated gradient
      - Nesterov's accelerated gradient
      - Nesterov accelerated gradient descent
      - Nesterov acceleration
      - Nesterov's method
      - NAG
      - Nesterov accelerated momentum
      - Yuri Nesterov
    explanation: >-
      Nesterov momentum measures the gradient after the move that the velocity will make anyway. It
      can therefore brake before it overshoots.

  - id: optimisers-heavy-ball-limit
    difficulty: hard
    tags: [optimisers.momentum]
    prompt: >-
      Heavy-ball momentum iterates $w_{t+1} = w_t - \eta L'(w_t) + \beta (w_t - w_{t-1})$ on $L(w) =
      \frac{1}{2}\lambda w^2$, with $\lambda = 10$ and $\beta = 0.5$. The iterates converge to 0
      from every pair $(w_0, w_1)$ exactly when $0 < \eta < c$. What is $c$?
    options:
      - wrong: '0.4'
        note: This is 2/(λ(1 − β)). At that rate one root is already outside the unit circle.
      - wrong: '0.2'
        note: That is 2/λ, the limit without momentum.
      - wrong: '0.1'
        note: This shrinks the plain limit by 1 − β, but momentum damps a step that flips sign.
      - right: '0.3'
    explanation: >-
      The limit is 2(1 + β)/λ = 0.3. The recurrence has characteristic equation r² − (1 + β − ηλ)r +
      β = 0. Both roots lie inside the unit circle when |1 + β − ηλ| < 1 + β.

  - id: optimisers-adagrad-stalls
    difficulty: easy
    tags: [optimisers.adaptive]
    prompt: >-
      RMSProp was designed to cure a weakness of AdaGrad in long training runs. Which weakness?
    options:
      - wrong: Its memory use grows with the number of steps
        note: It stores one running sum per weight, however long it runs.
      - wrong: It needs the gradient of the full data set
        note: AdaGrad works with stochastic gradients.
      - right: Its effective learning rates can only fall
      - wrong: Its steps grow without bound on flat ground
        note: A coordinate's step is never larger than the base learning rate.
    explanation: >-
      AdaGrad divides by the root of a sum of squared gradients, and that sum never shrinks. RMSProp
      uses a moving average instead, so old gradients are forgotten.

  - id: optimisers-adagrad-constant-gradient
    kind: number
    difficulty: medium
    tags: [optimisers.adaptive]
    prompt: >-
      AdaGrad has base learning rate 0.6, an accumulator that starts at 0 and a negligible ε. One
      weight has gradient 5 at every step. How large is its ninth step?
    answer: 0.2
    tolerance: 0.001
    explanation: >-
      The ninth step is 0.6 × 5/√(9 × 25) = 0.2. A constant gradient cancels out, leaving a step of
      η/√t.

  - id: optimisers-rare-features
    difficulty: medium
    tags: [optimisers.adaptive]
    prompt: >-
      In a text model, one weight gets a non-zero gradient in few batches and another in almost
      every batch. The non-zero gradients are alike in size. How does AdaGrad treat the two late in
      training?
    options:
      - wrong: Both have the same rate, which falls with the step count
        note: Each weight has its own accumulator, and zero gradients add nothing to it.
      - right: The rarely updated weight has the larger effective rate
      - wrong: The often updated weight has the larger effective rate
        note: Its accumulator is larger, and the rate is divided by the root of that.
      - wrong: Both have the same rate, which stays at its first value
        note: Every non-zero gradient lowers that weight's rate.
    explanation: >-
      A rarely updated weight has accumulated few squared gradients, so it is divided by less. This
      is why AdaGrad suits sparse features.

  - id: optimisers-rmsprop-first-step
    kind: number
    difficulty: medium
    tags: [optimisers.adaptive]
    prompt: >-
      RMSProp sets s ← 0.99s + 0.01g² and steps by ηg/√s, with no bias correction. Starting from s =
      0, the first step has size kη for any non-zero g. What is k?
    answer: 10
    explanation: >-
      After one step s = 0.01g², so √s = 0.1|g| and the step is 10η. The average starts too low,
      which is the fault that Adam's bias correction removes.

  - id: optimisers-why-bias-correction
    difficulty: easy
    tags: [optimisers.adam]
    prompt: Why does Adam divide its moving averages by 1 − βᵗ?
    options:
      - wrong: The learning rate has to decay towards zero
        note: The divisor tends to 1, so it has no lasting effect.
      - wrong: Mini-batch gradients overestimate the full gradient
        note: A uniformly sampled batch gives an unbiased gradient.
      - right: They start at zero, so early values are too small
      - wrong: The bias terms need larger steps than the weights
        note: The bias in question is statistical. All parameters get the same correction.
    explanation: >-
      An average that starts at zero gives its observations a total weight of only 1 − βᵗ. Dividing
      by that restores the scale, and matters less as t grows.

  - id: optimisers-adam-first-step
    difficulty: medium
    tags: [optimisers.adam]
    prompt: >-
      Adam, with bias correction, learning rate 0.001 and negligible ε, takes its first step. Two
      weights have gradients 0.02 and 50. How far does each move?
    options:
      - right: Both move by 0.001
      - wrong: 0.00002 and 0.05
        note: Those are the steps of plain SGD.
      - wrong: Both move by 0.0001
        note: This corrects the second moment but leaves the first at 0.1g.
      - wrong: 0.05 and 0.00002
        note: This divides by the second moment rather than by its square root.
    explanation: >-
      On the first step the corrected moments are g and g², so the update is η times the sign of g.
      The size of the gradient cancels.

  - id: optimisers-adam-second-step
    kind: number
    difficulty: hard
    tags: [optimisers.adam]
    variables:
      a: 2..6
      c: 1..9
      b: [0.5, 0.6, 0.8]
    let:
      m: (b*a - c)/(1 + b)
      v: (0.9*a^2 + c^2)/1.9
    where:
      - abs(m) > 0.3
      - a != c
    prompt: >-
      Adam keeps $m_t = \beta_1 m_{t-1} + (1-\beta_1) g_t$ and $v_t = \beta_2 v_{t-1} + (1-\beta_2)
      g_t^2$, both from 0. It corrects both for bias and updates $w_t = w_{t-1} - \eta u_t$, where
      $u_t = \hat{m}_t / \sqrt{\hat{v}_t}$. Take β₁ = <<b>>, β₂ = 0.9 and gradients g₁ = <<a>>, g₂ =
      −<<c>>. What is $u_2$, with its sign, to two decimals?
    answer: <<m/sqrt(v):2>>
    tolerance: 0.01
    explanation: >-
      The corrected moments are <<m:3>> and <<v:3>>, so u₂ = <<m/sqrt(v):2>>. After two steps, a
      corrected average of x₁ and x₂ is (βx₁ + x₂)/(1 + β). Gradients that disagree shrink the first
      moment but not the second, so the step is short.

  - id: optimisers-loss-rescaled
    kind: multi
    difficulty: medium
    tags: [optimisers.adam]
    prompt: >-
      The loss $L$ is replaced by $100L$, with the same start, batches and hyperparameters. There is
      no weight decay or clipping, and every ε is negligible. Which optimisers follow the same
      sequence of weights as before?
    options:
      - right: RMSProp
      - wrong: SGD with momentum
        note: >-
          The velocity is linear in the gradients, so the first step is already 100 times as long.
      - right: Adam
      - right: AdaGrad
      - wrong: Plain SGD
        note: It behaves as if its learning rate were multiplied by 100.
    explanation: >-
      Each adaptive method divides a linear function of the gradients by the root of a quadratic
      one, so the factor 100 cancels. By induction the weights, and so the later gradients up to
      that factor, are the same.

  - id: optimisers-adam-memory
    kind: number
    difficulty: medium
    tags: [optimisers.adam]
    prompt: >-
      A model has 50 million parameters. Adam stores its per-parameter state as 4-byte floats. How
      many megabytes (10⁶ bytes) does that state take, not counting weights or gradients?
    answer: 400
    explanation: >-
      Adam keeps two moments per parameter, so it needs 50 million × 2 × 4 bytes = 400 MB. That is
      twice the size of the weights at the same precision.

  - id: optimisers-decoupled-decay
    difficulty: hard
    tags: [optimisers.adam]
    prompt: >-
      Run A adds $\frac{\lambda}{2}\|w\|^2$ to the loss and gives the total gradient to Adam. Run B
      gives Adam the data gradient alone, and also subtracts $\eta\lambda w$ at each step. Weights
      $w_1$ and $w_2$ are now equal and non-zero, but $w_1$ has long had far larger data gradients.
      How does the regulariser's pull on them compare?
    options:
      - wrong: Equal in A, and equal in B
        note: In A the penalty's gradient passes through Adam's per-weight scaling.
      - right: Weaker on w₁ in A, and equal in B
      - wrong: Weaker on w₁ in A, and weaker on w₁ in B
        note: In B the decay bypasses Adam's scaling, and depends on the weight alone.
      - wrong: Stronger on w₁ in A, and equal in B
        note: In A, large gradients enlarge the divisor, which weakens the penalty's effect.
    explanation: >-
      In A the term λw is divided by the root of the second moment, so weights with large gradients
      are decayed less. B is AdamW, whose decay is decoupled from that scaling. For plain SGD the
      two runs would coincide.

  - id: optimisers-warm-up
    kind: text
    difficulty: easy
    tags: [optimisers.schedules]
    prompt: >-
      A schedule raises the learning rate gradually from near zero over the first few hundred steps.
      What is this phase called?
    answer:
      - warm-up
      - warmup
      - learning rate warm-up
      - learning rate warmup
      - LR warm-up
      - LR warmup
      - linear warm-up
      - linear warmup
      - warm-up phase
      - warmup phase
      - warm-up period
      - warmup period
      - gradual warm-up
      - gradual warmup
      - warming up
      - warm-up stage
      - warm-up steps
      - warm-up schedule
    explanation: >-
      Warm-up keeps the first updates small. Early on, curvature can be high and an adaptive
      optimiser's estimates rest on few gradients.

  - id: optimisers-cosine-schedule
    difficulty: medium
    tags: [optimisers.schedules]
    prompt: >-
      A cosine schedule takes the learning rate from 0.4 to 0 over 900 steps, along half a period of
      a cosine. What is the rate after 300 steps?
    options:
      - wrong: '0.27'
        note: That is a straight-line decay, which falls faster at first.
      - wrong: '0.20'
        note: This is 0.4 cos(π/3), without shifting the cosine to end at 0.
      - right: '0.30'
      - wrong: '0.35'
        note: This is 0.4 cos(π/6), which follows a quarter of a period.
    explanation: >-
      The rate is 0.4 × ½(1 + cos(π/3)) = 0.30. A cosine schedule falls slowly at both ends and
      fastest in the middle.

  - id: optimisers-robbins-monro
    kind: multi
    difficulty: medium
    tags: [optimisers.schedules]
    prompt: >-
      SGD runs on a smooth, strongly convex loss, with unbiased gradients whose noise has bounded
      variance. The Robbins–Monro conditions ask that the steps can carry the iterate any distance,
      while the total variance that they inject stays finite. Which schedules, for $t = 1, 2,
      \ldots$, meet both?
    options:
      - wrong: ηₜ = 1/√t
        note: The squares form the harmonic series, which diverges.
      - wrong: ηₜ = 0.001
        note: A constant rate has an infinite sum of squares, and leaves a noise floor.
      - wrong: ηₜ = 0.99ᵗ
        note: The rates have a finite sum, so the iterate can stall short of the minimum.
      - right: ηₜ = 1/t^0.75
      - right: ηₜ = 1/t
    explanation: >-
      The conditions are that the rates sum to infinity and their squares do not. For a rate of
      1/tᵖ, that means ½ < p ≤ 1.

  - id: optimisers-clipping-purpose
    difficulty: easy
    tags: [optimisers.clipping]
    prompt: What is gradient clipping meant to prevent?
    options:
      - wrong: Gradients that fade in the early layers
        note: Clipping can shrink a gradient but never enlarges one.
      - wrong: A gap between training and test error
        note: It is a guard for stability, not a remedy for overfitting.
      - right: A rare, huge update that wrecks the weights
      - wrong: Weights that are too small to store
        note: It caps gradients from above and sets no floor on anything.
    explanation: >-
      Clipping caps the size of the gradient, so one steep spot cannot throw the weights far away.
      Ordinary gradients pass unchanged.

  - id: optimisers-clip-by-norm
    difficulty: medium
    tags: [optimisers.clipping]
    prompt: The gradient (6, −8) is clipped to a maximum Euclidean norm of 5. What is the result?
    options:
      - wrong: (5, −5)
        note: That clips each component by value, and changes the direction.
      - right: (3, −4)
      - wrong: (0.6, −0.8)
        note: This rescales to norm 1 rather than 5.
      - wrong: (1.2, −1.6)
        note: This divides by the threshold, instead of multiplying by 5/10.
    explanation: >-
      The norm is 10, so the whole vector is multiplied by 5/10. Clipping by norm keeps the
      direction.

  - id: optimisers-accumulation
    difficulty: medium
    tags: [optimisers.batches]
    prompt: >-
      To imitate a batch of 256, you average the gradients of 8 micro-batches of 32 before each
      update. Which of these stops the result from matching a true batch of 256?
    options:
      - wrong: Layer normalisation in each of the hidden layers
        note: It treats each example separately, so the split makes no difference.
      - wrong: An L2 penalty
        note: Its gradient is the same in every micro-batch, and so is the average.
      - right: Batch normalisation layers in training mode
      - wrong: Using Adam in place of plain gradient descent
        note: The optimiser receives the same averaged gradient either way.
    explanation: >-
      Batch normalisation uses the statistics of the 32 examples present, so each example's gradient
      depends on the split. A loss that is a mean of independent per-example terms accumulates
      exactly.

  - id: optimisers-linear-scaling
    kind: card
    difficulty: medium
    tags: [optimisers.batches]
    prompt: >-
      With SGD, why is the learning rate often multiplied by k when the batch size is, and when does
      that rule fail?
    answer: >-
      One step on a batch k times as large then roughly equals k small steps, if the gradient
      changes little across them. It fails once the step is too long for the curvature.
    explanation: >-
      Beyond some batch size the gradient is already accurate, and larger batches save few steps.
      Warm-up helps early on, when gradients change quickly.

  - id: optimisers-sign-steps-drift
    difficulty: hard
    tags: [optimisers.adaptive]
    prompt: >-
      A scalar weight gets independent stochastic gradients, equal to $+9$ with probability $0.2$
      and $-1$ with probability $0.8$, wherever the weight is. RMSProp keeps $s_t = \beta s_{t-1} +
      (1 - \beta) g_t^2$ and updates $w_t = w_{t-1} - \eta g_t/\sqrt{s_t}$, with no $\epsilon$.
      Consider the long-run mean of $(w_t - w_{t-1})/\eta$, first for $\beta = 0$ and then in the
      limit $\beta \to 1$. What are the two values, in that order?
    options:
      - wrong: '−1.00 and −0.25'
        note: The first ignores the divisor, and the second divides by the standard deviation.
      - right: '0.60 and −0.24'
      - wrong: '−1.00 and −0.24'
        note: With β = 0 each gradient is divided by its own size, so the common sign wins.
      - wrong: '−0.24 and −0.24'
        note: With β = 0 the divisor depends on the current gradient, which biases the step.
    explanation: >-
      With β = 0 the step is minus the gradient's sign, with mean 0.8 − 0.2, which is uphill. As β →
      1, s settles at E[g²] = 17. The mean step is then −E[g]/√17 = −1/√17.

  - id: optimisers-clipped-fixed-point
    difficulty: hard
    tags: [optimisers.clipping]
    prompt: >-
      A scalar $w$ is fitted to four targets $y = (0, 0, 0, 12)$, with per-example losses $\ell_i =
      \frac{1}{2}(w - y_i)^2$. Run A clips each example's gradient to $[-3, 3]$ and then averages
      the four. Run B averages the four gradients and then clips the result to $[-3, 3]$. Both use
      all the examples at every step, with a small fixed learning rate, starting from $w = 10$. To
      what values do runs A and B converge, in that order?
    options:
      - right: '1 and 3'
      - wrong: '3 and 1'
        note: It is clipping before averaging that limits the far target's pull.
      - wrong: '1 and 1'
        note: Clipping the mean keeps its sign, so it keeps its zero.
      - wrong: '3 and 3'
        note: Clipping each example changes where the gradients cancel.
    explanation: >-
      Run B stops where the mean gradient is zero, at the mean 3. In run A the far target
      contributes a clipped −3, and the other three contribute w each. So 3w − 3 = 0 and w = 1.

  - id: optimisers-momentum-noise
    difficulty: hard
    tags: [optimisers.momentum]
    prompt: >-
      On a flat region, the gradients $g_t$ are independent noise with mean 0 and variance 1. Run A
      uses $v_t = 0.8\,v_{t-1} + 0.2\,g_t$ and $w_t = w_{t-1} - \eta v_t$. Run B is plain SGD, $w_t
      = w_{t-1} - \eta g_t$, with the same $\eta$. Consider two ratios of A to B, each as $T \to
      \infty$: first the variance of the single step $w_T - w_{T-1}$, and then the variance of the
      total displacement $w_T - w_0$. What are they, in that order?
    options:
      - wrong: '1/5 and 1/5'
        note: That treats the average as five independent gradients, drawn afresh at each step.
      - right: '1/9 and 1'
      - wrong: '1/9 and 1/9'
        note: The smaller steps are correlated, so their variances do not simply add.
      - wrong: '1/5 and 1'
        note: The step's variance is the sum of the squared weights, 0.04/0.36.
    explanation: >-
      One step weights past gradients by 0.2 × 0.8ᵏ, and the squares sum to 1/9. Over time, each
      gradient's weights add up to 1, as in plain SGD. So averaging smooths the path without slowing
      its random drift.
