topic: rnn
name: Recurrent networks
area: Neural networks
aliases:
  - rnns
  - recurrent neural networks
  - lstm
  - gru
  - bptt
  - seq2seq
  - sequence models
  - vanishing gradients
questions:
  - id: rnn-shared-over-time
    difficulty: easy
    tags: [rnn.recurrence]
    prompt: >-
      What lets one recurrent network process sequences of any length with a fixed number of
      parameters?
    options:
      - wrong: It enlarges its hidden state as it reads
        note: The state has a fixed size.
      - wrong: It averages the inputs before reading them
        note: It reads them one at a time, in order.
      - wrong: It grows a new layer of weights for each token
        note: The parameter count would then depend on the length.
      - right: One set of weights is reused at every time step
    explanation: >-
      One update rule maps the previous state and the current input to the next state. A longer
      sequence means more uses of that rule, not more weights.

  - id: rnn-simple-parameters
    difficulty: medium
    tags: [rnn.recurrence]
    prompt: >-
      A simple recurrent layer computes hₜ = tanh(Whₜ₋₁ + Uxₜ + b), with 10 input features and 20
      hidden units. It is run for 50 steps. How many parameters does it have?
    options:
      - wrong: '31000'
        note: This counts the shared weights again at each of the 50 steps.
      - wrong: '220'
        note: This leaves out the 20 × 20 recurrent matrix.
      - wrong: '2480'
        note: That is an LSTM of this size, with four such sets of weights.
      - right: '620'
    explanation: >-
      It has 20 × 20 + 20 × 10 + 20 = 620 parameters. The number of steps does not matter, as they
      all share the weights.

  - id: rnn-bidirectional
    difficulty: medium
    tags: [rnn.recurrence]
    prompt: For which task is a bidirectional recurrent network over the whole sequence unsuitable?
    options:
      - wrong: Transcribing a stored recording of a lecture
        note: Offline, later audio may be used freely.
      - wrong: Tagging each word of a complete sentence
        note: The words on both sides are available, and both help.
      - wrong: Classifying the sentiment of a finished review
        note: The whole review is known before the prediction.
      - right: Predicting each next word from the words so far
    explanation: >-
      The backward pass reads later tokens, so it would see the very word to be predicted. At
      generation time those tokens do not yet exist.

  - id: rnn-no-parallel-time
    difficulty: easy
    tags: [rnn.recurrence]
    prompt: >-
      Why is an LSTM harder than a transformer to parallelise over the positions of a training
      sequence?
    options:
      - wrong: It cannot process examples in batches
        note: Separate sequences batch well.
      - wrong: Its cost is quadratic in the length
        note: Its cost is linear. Full attention is quadratic.
      - wrong: Each position has its own weights
        note: The weights are shared by all positions.
      - right: Each state needs the previous one first
    explanation: >-
      The state at step t is a non-linear function of the state at step t − 1, so the steps must run
      in order. Self-attention computes all positions of a layer at once.

  - id: rnn-unrolled-training
    kind: text
    difficulty: easy
    tags: [rnn.bptt]
    prompt: >-
      A recurrent network is unrolled over its steps, and the chain rule is applied to the unrolled
      graph. What is this algorithm called?
    answer:
      - backpropagation through time
      - BPTT
      - back-propagation through time
      - backprop through time
      - backpropagation through time (BPTT)
      - backward propagation through time
    explanation: >-
      Backpropagation through time treats the unrolled network as a deep one with tied weights. A
      shared weight's gradient is the sum of its contributions at all steps.

  - id: rnn-shared-weight-gradient
    kind: number
    difficulty: hard
    tags: [rnn.bptt]
    variables:
      w: [0.5, 2, 3]
      a: 1..3
      b: 1..4
      c: 1..3
      y: 1..5
    let:
      h: w^2*a + w*b + c
      d: 2*w*a + b
    where:
      - h != y
    prompt: >-
      A linear recurrent unit has $h_t = w h_{t-1} + x_t$ with $h_0 = 0$. It reads x₁ = <<a>>, x₂ =
      <<b>> and x₃ = <<c>>, and the loss is $L = \frac{1}{2}(h_3 - y)^2$ with y = <<y>>. What is
      $\partial L / \partial w$ at w = <<w>>, to two decimals?
    answer: <<(h - y)*d:2>>
    tolerance: 0.01
    explanation: >-
      The gradient is (h₃ − y) × ∂h₃/∂w = <<h - y:()>> × <<d>> = <<(h - y)*d:2>>. Unrolling gives h₃
      = w²x₁ + wx₂ + x₃, whose derivative is 2wx₁ + x₂. Treating h₂ as a constant would miss the
      earlier use of w.

  - id: rnn-truncation
    difficulty: medium
    tags: [rnn.bptt]
    prompt: >-
      Truncated backpropagation through time cuts a long sequence into chunks of 50 steps, and
      carries the hidden state from each chunk to the next. What crosses a chunk boundary?
    options:
      - wrong: Gradient backwards, but no information forwards
        note: The carried state is information, and the graph is cut behind it.
      - right: Information forwards, but no gradient backwards
      - wrong: Both information and gradient
        note: That is full backpropagation, with its full memory cost.
      - wrong: Neither information nor gradient
        note: That would be so if the state were reset at each boundary.
    explanation: >-
      The state's value is passed on, but it is treated as a constant. The model can use older
      context, yet gets no direct signal about what it should have stored.

  - id: rnn-why-vanish
    difficulty: easy
    tags: [rnn.gradients]
    prompt: >-
      Why do gradients tend to vanish or explode over long spans in a simple recurrent network?
    options:
      - wrong: The hidden state is reset after every step
        note: The state is carried forward, not reset.
      - wrong: Distant inputs are smaller than recent ones
        note: The effect arises even when all inputs have the same size.
      - wrong: The loss is divided by the length of the sequence
        note: That scales all terms alike, and cannot cause exponential change.
      - right: They are products of many Jacobians, one for each step
    explanation: >-
      Going back k steps multiplies the gradient by k Jacobians. Such a product tends to shrink or
      grow exponentially in k.

  - id: rnn-contraction
    kind: multi
    difficulty: hard
    tags: [rnn.gradients]
    prompt: >-
      Let $h_t = \tanh(W h_{t-1} + U x_t)$ and $J_T = \partial h_T / \partial h_0$, and let $s$ be
      the largest singular value of $W$. Which statements hold for every such network and input
      sequence?
    options:
      - right: If W is orthogonal, the spectral norm of J is at most 1
      - wrong: If W is orthogonal, J cannot tend to 0
        note: Each step also multiplies by tanh slopes, which may be well below 1.
      - right: If s < 1, then J tends to 0 as T grows
      - wrong: If s > 1, then J grows without bound
        note: Saturated units have slopes near 0, which can outweigh W.
    explanation: >-
      Each step's Jacobian is a diagonal matrix of slopes in (0, 1] times W, so the norm of J is at
      most s to the power T. That is an upper bound alone: s < 1 forces vanishing, while s > 1
      merely permits explosion.

  - id: rnn-eigen-direction
    kind: number
    difficulty: medium
    tags: [rnn.gradients]
    prompt: >-
      A linear recurrent network has $h_t = W h_{t-1}$, where $W$ has rows $(0.6, 0.5)$ and $(0.5,
      0.6)$. A loss depends on $h_T$ alone, with gradient $(1, 0)$ there. Let $g_k$ be its gradient
      with respect to $h_{T-k}$. What does $\|g_{k+1}\| / \|g_k\|$ approach for large $k$?
    answer: 1.1
    tolerance: 0.005
    explanation: >-
      The ratio tends to the dominant eigenvalue, 1.1. W has eigenvalues 1.1 along (1, 1) and 0.1
      along (1, −1), and (1, 0) has a part along each. The gradient explodes although every weight
      is below 1.

  - id: rnn-clipping-limits
    difficulty: medium
    tags: [rnn.gradients]
    prompt: >-
      A simple recurrent network fails to learn a dependency 200 steps long, because those gradients
      vanish. Which change addresses that cause?
    options:
      - wrong: Replacing tanh by the sigmoid
        note: Its slope is at most ¼, which makes vanishing worse.
      - right: Switching to gated cells
      - wrong: Truncating to 20 steps
        note: Then no gradient at all spans 200 steps.
      - wrong: Clipping the gradient norm
        note: Clipping curbs exploding gradients and does nothing for tiny ones.
    explanation: >-
      Gated cells such as the LSTM can carry their state forward almost unchanged. The gradient has
      a path along which it is barely scaled.

  - id: rnn-which-gate-erases
    kind: text
    difficulty: easy
    tags: [rnn.lstm]
    prompt: Which gate of an LSTM multiplies the previous cell state?
    answer:
      - forget gate
      - forget
      - forgetting gate
      - keep gate
      - f
      - f gate
    explanation: >-
      The forget gate decides how much of each component of the old cell state survives. A value
      near 1 keeps it, and a value near 0 erases it.

  - id: rnn-lstm-gates
    kind: multi
    difficulty: easy
    tags: [rnn.lstm]
    prompt: Which of these gates does a standard LSTM cell have?
    options:
      - right: Output gate
      - right: Input gate
      - wrong: Reset gate
        note: That belongs to the GRU.
      - wrong: Attention gate
        note: Attention is a separate mechanism, and no part of the cell.
      - right: Forget gate
    explanation: >-
      An LSTM has input, forget and output gates. They control what is written to the cell state,
      what is kept and what is shown.

  - id: rnn-lstm-parameters
    kind: number
    difficulty: medium
    tags: [rnn.lstm]
    variables:
      d: [8, 10, 16, 30]
      h: [5, 20, 32, 50]
    prompt: >-
      A standard LSTM layer has <<d>> input features and <<h>> hidden units. It has no peepholes,
      and one bias vector for each gate and for the candidate. How many parameters does it have?
    answer: <<4*h*(h + d + 1)>>
    explanation: >-
      It has 4 × <<h>> × (<<h>> + <<d>> + 1) = <<4*h*(h + d + 1)>> parameters. The three gates and
      the candidate are each a dense layer on the previous hidden state and the input.

  - id: rnn-cell-update
    kind: number
    difficulty: medium
    tags: [rnn.lstm]
    prompt: >-
      An LSTM unit has previous cell state 2, forget gate 0.75, input gate 0.5, candidate −0.8 and
      output gate 0.2. What is its new cell state?
    answer: 1.1
    tolerance: 0.005
    explanation: >-
      The new cell state is 0.75 × 2 + 0.5 × (−0.8) = 1.1. The output gate plays no part here, as it
      scales only the hidden state.

  - id: rnn-forget-bias
    difficulty: medium
    tags: [rnn.lstm]
    prompt: >-
      An LSTM unit has $c_t = f_t c_{t-1} + i_t g_t$. At initialisation the weights are negligible,
      so $f_t = \sigma(b)$, where $b$ is the forget bias. You want the gradient along the cell path
      to keep half of its size over 100 steps. Which $b$ comes closest?
    options:
      - wrong: '0'
        note: Then f = ½, and the gradient halves at every step.
      - wrong: '1'
        note: Then f ≈ 0.73, and the gradient halves in about two steps.
      - right: '5'
      - wrong: '50'
        note: Then f is so near 1 that practically all of the gradient is kept.
    explanation: >-
      The cell path multiplies the gradient by f at each step, so f¹⁰⁰ = ½ and f ≈ 0.9931. Its
      log-odds are ln(0.9931/0.0069) ≈ 5. The memory's time scale grows roughly as exp(b).

  - id: rnn-gru-differences
    kind: multi
    difficulty: medium
    tags: [rnn.gru]
    prompt: How does a GRU differ from an LSTM with the same input and hidden sizes?
    options:
      - wrong: It has no multiplicative gates
        note: It has an update gate and a reset gate.
      - right: It has no separate cell state
      - wrong: It can compute all time steps in parallel
        note: Its gates depend on the previous state, so it is still sequential.
      - right: It has about three quarters as many parameters
    explanation: >-
      A GRU has one state vector and three blocks of weights, against two and four in an LSTM. Its
      update gate does the work of both the forget and the input gate.

  - id: rnn-bounded-state
    difficulty: medium
    tags: [rnn.gru]
    prompt: >-
      A GRU unit has $h_t = (1 - z_t) h_{t-1} + z_t g_t$. An LSTM unit has $c_t = f_t c_{t-1} + i_t
      g_t$ and $h_t = o_t \tanh c_t$. All gates lie in $(0, 1)$, each candidate $g_t$ lies in $(-1,
      1)$, and all states start at 0. Which of these states can exceed 10?
    options:
      - wrong: The LSTM's cell state and its hidden state
        note: The hidden state is a gate times a tanh, so it is below 1.
      - right: Only the LSTM's cell
      - wrong: None of the three
        note: With f and i both near 1, the cell gains almost 1 per step.
      - wrong: The GRU's state, and no other
        note: It is a weighted average of values in (−1, 1), so it stays there.
    explanation: >-
      The LSTM's two gates are independent, so its cell can add nearly 1 at each step while
      forgetting almost nothing. The GRU's weights sum to 1, which keeps its state inside (−1, 1).
      An LSTM can therefore count in a way that a GRU cannot.

  - id: rnn-bottleneck
    difficulty: medium
    tags: [rnn.seq2seq]
    prompt: >-
      In a recurrent encoder–decoder without attention, translation gets much worse on long
      sentences. Which limitation does attention remove?
    options:
      - wrong: The output must have the same length as the source
        note: The decoder already runs until it emits an end token.
      - right: The whole source must pass through one fixed-size vector
      - wrong: The two languages must share a single vocabulary
        note: Encoder and decoder can have separate vocabularies.
      - wrong: The decoder must produce its output one token after another
        note: It still does so with attention.
    explanation: >-
      Without attention, the encoder's last state is all that the decoder sees. Attention lets it
      consult every encoder state at every step.

  - id: rnn-exposure-bias
    difficulty: medium
    tags: [rnn.seq2seq]
    prompt: A decoder is trained with teacher forcing. What mismatch does it meet when it generates?
    options:
      - wrong: It no longer has a larger model's logits to copy
        note: That is distillation. The teacher here is the true sequence.
      - wrong: It has to predict all of the tokens at once
        note: Generation is one token at a time.
      - wrong: It must read the source sentence in the reverse direction
        note: The source is read in the same way as in training.
      - right: It must continue from its own outputs, mistakes included
    explanation: >-
      In training, each step is given the true previous token, so the model never practises
      recovering from its own errors. This mismatch is called exposure bias.

  - id: rnn-why-cell-helps
    kind: card
    difficulty: medium
    tags: [rnn.lstm]
    prompt: >-
      Why does an LSTM's cell state carry gradients further than the state of a simple recurrent
      network?
    answer: >-
      It is updated by gated addition. Along that path each step multiplies the gradient by the
      forget gate, which can be near 1, rather than by a weight matrix and a tanh slope.
    explanation: >-
      The network can learn when to keep the path open. Gradients can still explode along other
      paths, so clipping remains useful.

  - id: rnn-transient-growth
    kind: number
    difficulty: hard
    tags: [rnn.gradients]
    prompt: >-
      A linear recurrent network has $h_t = W h_{t-1}$, where $W = \begin{bmatrix} 0.8 & 1 \\ 0 &
      0.8 \end{bmatrix}$. The loss is the first coordinate of $h_T$, for a very large $T$. Let $g_k$
      be the derivative of the loss with respect to the second coordinate of $h_{T-k}$, for $k = 1,
      2, \ldots$ Both eigenvalues of $W$ are $0.8$, so $g_k \to 0$ as $k$ grows. What is the largest
      value that $g_k$ takes over all $k$, to two decimals?
    answer: 2.05
    tolerance: 0.01
    explanation: >-
      The derivative is the top right entry of Wᵏ, which is k × 0.8ᵏ⁻¹. Successive values have ratio
      0.8(k + 1)/k, which reaches 1 at k = 4. The peak is 4 × 0.512 = 2.048, so small eigenvalues do
      not rule out growth at first.

  - id: rnn-truncation-bias
    difficulty: hard
    tags: [rnn.bptt]
    prompt: >-
      A scalar recurrent unit computes $h_t = w h_{t-1} + 1$ with $w = 0.5$, and has run for so long
      that $h_t$ sits at its fixed point. The loss is $L = h_T$. Full backpropagation through time
      gives the derivative $G$ of $L$ with respect to the shared weight $w$. Truncated
      backpropagation treats $h_{T-3}$ as a constant, and gives $G_3$ from the last three updates.
      The forward pass is the same for both. What are $G$ and $G_3$?
    options:
      - right: '4 and 3.5'
      - wrong: '2 and 1.75'
        note: Each term carries the previous state, which is 2 rather than 1.
      - wrong: '2 and 2'
        note: That is the last update's term alone, but the earlier uses of w count too.
      - wrong: '2 and 3.5'
        note: Every term is positive, so truncation cannot raise the sum.
    explanation: >-
      The fixed point is h = 1/(1 − w) = 2. The use of w that lies k steps before the last
      contributes wᵏh. The full sum is 2/(1 − 0.5) = 4, and the first three terms give 2 + 1 + 0.5.

  - id: rnn-latch-or-forget
    kind: multi
    difficulty: hard
    tags: [rnn.recurrence]
    prompt: >-
      A scalar recurrent unit receives no further input after time 0, and follows $h_t = \tanh(w
      h_{t-1})$ with $w = 2$. The starting state $h_0$ is meant to store one bit of information in
      its sign. Let $J_T = \partial h_T / \partial h_0$ be the derivative that backpropagation
      through time would compute over $T$ steps. All arithmetic is exact. Which of these statements
      about the limit $T \to \infty$ are true?
    options:
      - wrong: From h₀ = 0.01, the derivative falls at every step
        note: Near 0 each factor is almost 2, so it grows at first.
      - right: The states reached from h₀ = 0.01 and from h₀ = 0.9 have the same limit
      - right: From h₀ = 0, the derivative grows without bound
      - right: From h₀ = 0.01, the derivative tends to 0
      - wrong: From h₀ = −0.01, the state tends to 0
        note: The origin repels, as the slope there is 2.
    explanation: >-
      The map has an unstable fixed point at 0 and stable ones near ±0.96. At the stable points its
      slope is 2(1 − h²) ≈ 0.17, so the derivative vanishes. The same contraction that stores the
      bit safely removes the gradient.
