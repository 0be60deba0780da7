topic: neural-networks
name: Neural networks
area: Neural networks
aliases:
  - neural networks
  - nn
  - neural nets
  - ann
  - mlp
  - deep learning
  - dl
  - backprop
  - backpropagation
  - activations
  - keras
  - autoencoders
questions:
  - id: neural-networks-no-activations
    difficulty: easy
    tags: [neural-networks.nonlinearity]
    prompt: >-
      A network stacks five dense layers, each with weights and biases, but uses no activation
      functions. Which functions of its input can it represent?
    options:
      - wrong: Polynomials of any degree up to five
        note: Stacking multiplies weights by weights. It does not multiply the input by itself.
      - wrong: Piecewise linear functions with five pieces
        note: Bends need a nonlinearity such as ReLU between the layers.
      - right: Affine functions of the input features
      - wrong: Any continuous function, given enough units
        note: Universal approximation requires a nonlinear activation.
    explanation: >-
      Without activations, a stack of dense layers collapses to a single affine map, Wx + b. For two
      layers, W₂(W₁x + b₁) + b₂ = (W₂W₁)x + (W₂b₁ + b₂), and the same holds at any depth.

  - id: neural-networks-count-parameters
    difficulty: medium
    tags: [neural-networks.dense-parameters, neural-networks.mlp]
    prompt: >-
      A fully connected network has 20 inputs, one hidden layer of 10 units and 3 outputs. Every
      hidden and output unit has a bias. How many trainable parameters are there?
    options:
      - wrong: "230"
        note: This counts the weights and leaves out the 13 biases.
      - right: "243"
      - wrong: "232"
        note: This adds one bias per layer. Each unit has its own.
      - wrong: "240"
        note: This includes the 10 hidden biases but leaves out the 3 output biases.
    explanation: >-
      A dense layer has (inputs + 1) × units parameters, so the total is 21 × 10 + 11 × 3 = 243.
      That is 230 weights and 13 biases. The inputs themselves have no parameters.

  - id: neural-networks-multi-label-head
    difficulty: medium
    tags: [neural-networks.classification-head, neural-networks.sigmoid, neural-networks.softmax]
    prompt: >-
      A network must give the probability of each of 5 tags for a photo. A photo can have several
      tags at once, or none. Which output layer suits this?
    options:
      - wrong: Five units, joined by a single softmax
        note: >-
          Softmax probabilities sum to 1, so they cannot call two tags both very likely, or all
          unlikely.
      - wrong: Six softmax units, one meaning no tag
        note: This covers untagged photos but still treats the five tags as mutually exclusive.
      - wrong: Five units, each with a ReLU output
        note: A ReLU output can exceed 1, so it is not a probability.
      - right: Five units, each with a sigmoid
    explanation: >-
      Tags that can occur together are separate yes-or-no questions, so each gets its own sigmoid.
      The five probabilities need not sum to 1, and each is trained with binary cross-entropy.
      Softmax suits tasks in which exactly one class is right.

  - id: neural-networks-backprop-skip
    difficulty: medium
    tags: [neural-networks.backprop]
    prompt: >-
      A tiny network with a skip connection computes z = ux and ŷ = v·ReLU(z) + z. Its loss is L =
      ½(ŷ − y)². For x = 2, y = 5, u = 1 and v = 3, what is ∂L/∂u?
    options:
      - right: "24"
      - wrong: "18"
        note: >-
          This follows the ReLU path and misses the gradient that flows along the skip connection.
      - wrong: "12"
        note: This is ∂L/∂z. It still has to be multiplied by ∂z/∂u = x.
      - wrong: '6'
        note: This follows the skip connection alone, and leaves out the path through the ReLU.
    explanation: >-
      By the chain rule, ∂L/∂u = (ŷ − y)(v + 1)x = 3 × 4 × 2 = 24. The forward pass gives z = 2 and
      ŷ = 8. Since z reaches ŷ by two paths, their derivatives add: v through the active ReLU and 1
      through the skip.

  - id: neural-networks-mlp-wiring
    difficulty: easy
    tags: [neural-networks.mlp]
    prompt: >-
      In a standard multilayer perceptron, where does a unit in the second hidden layer get its
      inputs?
    options:
      - wrong: From a small patch of the first hidden layer
        note: Local connections are the mark of a convolutional layer.
      - wrong: From the other units of its own layer
        note: An MLP has no connections within a layer.
      - right: From every unit of the first hidden layer
      - wrong: From a small patch of the input layer
        note: >-
          That describes a first convolutional layer. A dense layer reads the whole layer before it.
    explanation: >-
      A multilayer perceptron is fully connected: each unit reads the whole layer before it. The
      unit takes a weighted sum of those outputs, adds its bias and applies a nonlinear activation.

  - id: neural-networks-universal-approximation
    difficulty: easy
    tags: [neural-networks.mlp, neural-networks.nonlinearity]
    prompt: >-
      What does the universal approximation theorem promise for sigmoid networks with one hidden
      layer and a continuous target function on a closed, bounded region?
    options:
      - right: Some such network comes within any chosen error of the target
      - wrong: Gradient descent comes within any chosen error of the target
        note: The theorem is about what can be represented, not what training finds.
      - wrong: Some such network equals the target at every single point
        note: It promises approximation. An exact match need not exist at any finite width.
      - wrong: Gradient descent reaches the target at every single point
        note: The theorem says nothing about training, and promises no exact match.
    explanation: >-
      The theorem says that a good enough network exists, for any error that you allow. It does not
      say that the network is small, that training will find it, or that a finite sample is enough
      to identify it.

  - id: neural-networks-acyclic-name
    kind: text
    difficulty: easy
    tags: [neural-networks.feed-forward]
    prompt: >-
      What is a neural network called if its connections form no cycles, so that signals travel in
      one direction from input to output?
    answer:
      - feed-forward network
      - feed-forward
      - feedforward
      - feedforward network
      - feed-forward neural network
      - feedforward neural network
      - feed-forward net
      - feedforward net
      - feed-forward neural net
      - feedforward neural net
      - feed-forward NN
      - feedforward NN
      - FNN
      - FFNN
      - FFN
      - feed-forward ANN
      - feedforward ANN
      - feed-forward artificial neural network
      - feedforward artificial neural network
    explanation: >-
      A network without cycles is a feed-forward network. Its units can be evaluated once each, in
      order. A recurrent network, by contrast, feeds earlier activations back in and so carries a
      state.

  - id: neural-networks-still-feed-forward
    kind: multi
    difficulty: medium
    tags: [neural-networks.feed-forward]
    prompt: >-
      You make one change to a four-layer MLP. After which of these changes is it still a
      feed-forward network?
    options:
      - right: Attaching a second output head to layer 3
      - right: Adding the output of layer 1 to the input of layer 4
      - wrong: Feeding layer 3 back into layer 2 at the next time step
        note: This closes a loop, so the output depends on earlier inputs.
      - right: Making layers 2 and 3 share one weight matrix
      - wrong: Giving each hidden unit its own previous output as an input
        note: A self-connection is a cycle of length one.
    explanation: >-
      A network is feed-forward as long as its computation graph has no cycle. Shortcuts, branches
      and shared weights all keep signals moving towards the output. Feeding an activation back to
      the same or an earlier layer makes it recurrent.

  - id: neural-networks-linear-bottleneck
    difficulty: medium
    tags: [neural-networks.nonlinearity]
    prompt: >-
      A network has 10 inputs, hidden layers of 3 and then 8 units, and 6 outputs. It has no biases
      and no activation functions, so it computes y = Mx for a 6 × 10 matrix M. What is the largest
      rank that M can have?
    options:
      - wrong: '6'
        note: A single 6 × 10 layer could reach rank 6, but here everything passes through 3 units.
      - wrong: '8'
        note: A later, wider layer cannot restore lost dimensions, and M has only 6 rows.
      - wrong: '10'
        note: The rank of a 6 × 10 matrix cannot exceed 6, even with no bottleneck.
      - right: '3'
    explanation: >-
      M is a product of three matrices, so its rank is at most the width of the narrowest layer, 3.
      Linear layers add no expressive power, and a narrow one takes some away: this network can
      represent less than one 6 × 10 layer.

  - id: neural-networks-what-backprop-computes
    difficulty: easy
    tags: [neural-networks.backprop]
    prompt: What does backpropagation itself compute?
    options:
      - wrong: The loss-minimising value of each parameter
        note: It gives a local slope. Finding good values takes many optimiser steps.
      - wrong: The best learning rate for each of the layers
        note: Step sizes are the business of the optimiser and its settings.
      - wrong: The input that best explains the output
        note: What flows backwards is derivatives. The network is not being inverted.
      - right: The gradient of the loss with respect to each parameter
    explanation: >-
      Backpropagation computes the derivative of the loss with respect to each parameter. It applies
      the chain rule from the output backwards and reuses shared terms. An optimiser such as SGD or
      Adam then decides how to move the parameters.

  - id: neural-networks-two-hidden-paths
    kind: number
    difficulty: medium
    tags: [neural-networks.backprop]
    variables:
      a: 2..3
      b: -4..-2
      c: 2..3
      d: 2..5
      x: 2..3
      y: 5..25
    let:
      err: c*a*x - y
      g: err*c*a*x
    where:
      - abs(err) >= 2
      - abs(err) <= 6
    prompt: >-
      A network computes h₁ = ReLU(<<a>>z), h₂ = ReLU(<<b>>z) and ŷ = <<c>>h₁ + <<d>>h₂, where z =
      wx. The loss is L = ½(ŷ − y)². For x = <<x>>, w = 1 and y = <<y>>, what is ∂L/∂w? Give a whole
      number.
    answer: <<g>>
    tolerance: 0
    explanation: >-
      The gradient flows through h₁ alone, so ∂L/∂w = <<err:()>> × <<c>> × <<a>> × <<x>> = <<g>>.
      Going forward, z = <<x>>, h₁ = <<a*x>>, h₂ = 0 and ŷ = <<c*a*x>>, so ŷ − y = <<err>>. The
      second ReLU has a negative input, so its derivative is 0.

  - id: neural-networks-sigmoid-chain
    kind: number
    difficulty: hard
    tags: [neural-networks.backprop, neural-networks.sigmoid]
    variables:
      n: 3..5
      w: [2, 2.4, 2.8, 3, 3.2]
    let:
      k: (w / 4)^n
    prompt: >-
      A scalar signal passes through a chain of <<n>> sigmoid units, each computing σ(wx + b) with w
      = <<w>>. Over all choices of biases and input, what is the largest possible derivative of the
      final output with respect to the first input? Answer to three decimals.
    answer: <<k:3>>
    tolerance: 0.001
    explanation: >-
      Each unit multiplies the derivative by wσ′, at most <<w>> × 0.25, so the limit is <<w/4>> to
      the power <<n>>, or <<k:3>>. The slope σ′ = σ(1 − σ) peaks at 0.25 where the unit's
      pre-activation is 0, and the biases can put every unit there. Such shrinking products cause
      vanishing gradients.

  - id: neural-networks-step-order
    difficulty: easy
    tags: [neural-networks.training-step]
    prompt: In which order does one training step of a neural network run?
    options:
      - wrong: Forward pass, backward pass, loss, weight update
        note: The backward pass differentiates the loss, so the loss comes first.
      - right: Forward pass, loss, backward pass, weight update
      - wrong: Forward pass, loss, weight update, backward pass
        note: The update needs the gradients that the backward pass supplies.
      - wrong: Loss, forward pass, backward pass, weight update
        note: The loss compares predictions with targets, so it needs the forward pass.
    explanation: >-
      A step runs the forward pass, the loss, the backward pass and then the update. Each stage
      needs the one before: predictions give the loss, the loss gives gradients, and gradients tell
      the optimiser how to move.

  - id: neural-networks-missing-step
    difficulty: medium
    tags: [neural-networks.training-step]
    prompt: |-
      A PyTorch loop runs only these lines on one fixed batch, for a model with no dropout or batch normalisation.

      ```
      opt.zero_grad()
      loss = loss_fn(model(x), y)
      loss.backward()
      ```

      What happens to the loss over the iterations?
    options:
      - right: It stays constant, as the weights are not updated
      - wrong: It falls, as the backward pass adjusts the weights
        note: The backward pass stores gradients. It leaves the weights as they are.
      - wrong: It grows, as the gradients pile up between passes
        note: The first line clears them, and stored gradients do not affect the loss.
      - wrong: It stays constant, as the gradients come out as zero
        note: They are cleared before the backward pass, which then computes them afresh.
    explanation: >-
      The loop computes gradients but does not apply them, so the weights and the loss stay the
      same. The missing line is `opt.step()`. Computing gradients and updating weights are separate
      stages of a training step.

  - id: neural-networks-constant-start
    difficulty: medium
    tags: [neural-networks.initialization]
    prompt: >-
      In an MLP with one hidden layer of 64 tanh units, every weight starts at 0.1 and every bias at
      0. It is trained by plain mini-batch gradient descent, without dropout. What happens to the
      hidden units?
    options:
      - wrong: They keep their starting weights throughout
        note: The gradients are not zero. They are merely equal across the units.
      - wrong: They drift apart, as the batches are random
        note: Every unit sees the same batch, and so gets the same update.
      - right: They change, but remain copies of one another
      - wrong: They drift apart, as the start is not zero
        note: The trouble is that the values are equal, not that they are zero.
    explanation: >-
      Units that start identical get identical gradients, so they stay identical. The layer then has
      the power of a single unit. Any shared starting value has this fault, which random initial
      weights remove.

  - id: neural-networks-safe-zeros
    kind: multi
    difficulty: hard
    tags: [neural-networks.initialization]
    prompt: >-
      In which of these cases can gradient descent still learn normally, in spite of the zeros at
      the start?
    options:
      - wrong: A tanh MLP with all weights and biases at zero
        note: Hidden outputs and outgoing weights are all zero, so no weight ever gets a gradient.
      - right: A tanh MLP with random weights and all biases at zero
      - right: Logistic regression with all its weights at zero
      - wrong: A sigmoid MLP with all weights and biases at zero
        note: The weights can move, but the hidden units of a layer remain copies of each other.
      - right: One random tanh hidden layer, with output weights at zero
    explanation: >-
      Zeros do harm when they leave hidden units interchangeable. Logistic regression has no hidden
      units. Random weights into a hidden layer make its units differ, so zero biases are harmless,
      and zero output weights get distinct gradients on the first step.

  - id: neural-networks-regression-output
    difficulty: easy
    tags: [neural-networks.regression-head]
    prompt: >-
      A network predicts a daily profit, which can be any positive or negative amount. Which output
      layer suits this?
    options:
      - wrong: One unit with a ReLU
        note: A ReLU cannot output a negative number, so it could not predict a loss.
      - right: One unit with no activation
      - wrong: One unit with a tanh activation
        note: It allows both signs but is confined to the range from −1 to 1.
      - wrong: Two units joined by a softmax
        note: This gives class probabilities, such as gain or loss, and not an amount.
    explanation: >-
      An unbounded real target calls for one linear output unit. It is usually trained with squared
      or absolute error. The hidden layers still need nonlinear activations.

  - id: neural-networks-capped-output
    difficulty: medium
    tags: [neural-networks.regression-head, neural-networks.sigmoid]
    prompt: >-
      By mistake, a regression network ends in a sigmoid unit. Its targets have mean 10 and variance
      4, and all exceed 1. What is the lowest mean squared error that it can approach on these data?
    options:
      - wrong: '4'
        note: That needs a prediction of 10, and a sigmoid stays below 1.
      - wrong: '81'
        note: This is the squared gap to the mean. The spread of the targets adds to it.
      - wrong: '13'
        note: This adds the gap of 9 to the variance without squaring it.
      - right: '85'
    explanation: >-
      The best that a sigmoid can do is to output nearly 1 everywhere, for an error of 4 + (10 − 1)²
      = 85. For a constant prediction c, the mean squared error is the variance plus (mean − c)². A
      linear output unit would lift the cap.

  - id: neural-networks-heads-card
    kind: card
    difficulty: easy
    tags: [neural-networks.classification-head]
    prompt: >-
      Which output layer and loss are standard for (a) two classes and (b) K mutually exclusive
      classes?
    answer: >-
      (a) One sigmoid unit with binary cross-entropy. (b) K units joined by a softmax, with
      categorical cross-entropy.
    explanation: >-
      Both heads turn raw scores into class probabilities and minimise the negative log-probability
      of the true class. A softmax over two classes is equivalent to one sigmoid.

  - id: neural-networks-logit-gradient
    difficulty: medium
    tags: [neural-networks.classification-head, neural-networks.softmax, neural-networks.backprop]
    prompt: >-
      A softmax layer outputs probabilities (0.2, 0.5, 0.3), and the first class is the true one.
      The loss is cross-entropy with natural logs. What is its gradient with respect to the three
      logits?
    options:
      - right: (−0.8, 0.5, 0.3)
      - wrong: (0.8, −0.5, −0.3)
        note: This is y − p, the direction of descent. The gradient has the opposite sign.
      - wrong: (−5, 0, 0)
        note: This is the gradient with respect to the probabilities, not the logits.
      - wrong: (−0.8, 0, 0)
        note: The other logits affect the loss too, through the denominator of the softmax.
    explanation: >-
      For softmax with cross-entropy, the gradient on the logits is p − y = (−0.8, 0.5, 0.3). The
      loss is −z₁ + ln Σ exp(zₖ), and the derivative of the second term is the softmax itself.
      Descent raises the true logit and lowers the others.

  - id: neural-networks-sigmoid-range
    difficulty: easy
    tags: [neural-networks.sigmoid]
    prompt: What is the range of the logistic sigmoid σ(z) = 1/(1 + exp(−z)) over all real z?
    options:
      - wrong: 0 ≤ σ ≤ 1
        note: It approaches 0 and 1, but no finite z reaches either.
      - wrong: −1 < σ < 1
        note: That is the range of tanh.
      - wrong: 0 ≤ σ < ∞
        note: That is the range of ReLU.
      - right: 0 < σ < 1
    explanation: >-
      The sigmoid takes every value strictly between 0 and 1. Since exp(−z) is positive and finite,
      the denominator exceeds 1, and the two ends are approached but not reached. That suits it to
      modelling a probability.

  - id: neural-networks-softmax-probability
    difficulty: medium
    tags: [neural-networks.softmax]
    variables:
      a: 1..3
      b: [0.5, 1, 1.5, 2, 2.5]
      c: 1..3
    let:
      p: exp(a) / (exp(a) + exp(b) + exp(c))
    where:
      - abs(p - a / (a + b + c)) > 0.04
      - abs(a / (a + b + c) - exp(a) / (exp(a) + exp(b + c))) > 0.02
      - abs(1 / (1 + exp(-a)) - exp(a) / (exp(a) + exp(b + c))) > 0.02
      - abs(p - exp(a) / (exp(a) + exp(b + c))) > 0.04
    prompt: >-
      A classifier has logits (<<a>>, <<b>>, <<c>>). What probability does softmax give the first
      class, to two decimals?
    options:
      - wrong: <<a / (a + b + c):2>>
        note: This normalises the raw logits without exponentiating them.
      - right: <<p:2>>
      - wrong: <<1 / (1 + exp(-a)):2>>
        note: This is the sigmoid of the first logit, which ignores the rival classes.
      - wrong: <<exp(a) / (exp(a) + exp(b + c)):2>>
        note: This exponentiates the sum of the other logits. Each needs its own exponential.
    explanation: >-
      Softmax divides exp(<<a>>) by the sum of all three exponentials, which gives <<p:2>>. The
      working is <<exp(a):2>>/(<<exp(a):2>> + <<exp(b):2>> + <<exp(c):2>>). Exponentiating first
      makes every share positive.

  - id: neural-networks-softmax-invariance
    kind: multi
    difficulty: medium
    tags: [neural-networks.softmax]
    prompt: >-
      A softmax is applied to the logits (2, 1, −1). Which changes leave all three probabilities as
      they were?
    options:
      - wrong: Doubling every logit
        note: The gaps double, so the distribution gets sharper, though the ranking is kept.
      - wrong: Replacing the negative logit with 0
        note: That raises the third probability at the expense of the others.
      - wrong: Dividing each logit by the sum of the three
        note: The sum is 2, so the gaps are halved and the distribution gets flatter.
      - right: Subtracting the largest logit from each
      - right: Adding 5 to every logit
    explanation: >-
      Softmax depends on the differences between logits, so a shift common to all of them changes
      nothing. The factor exp(c) cancels between numerator and denominator. Libraries subtract the
      largest logit to avoid overflow.

  - id: neural-networks-widen-a-layer
    kind: number
    difficulty: medium
    tags: [neural-networks.dense-parameters]
    variables:
      i: 10..50 step 10
      h: [16, 20, 32]
      o: 2..6
      k: [4, 5, 8, 10]
    let:
      g: k * (i + 1 + o)
    prompt: >-
      An MLP has layer sizes <<i>> → <<h>> → <<o>>, inputs first, with a bias on every hidden and
      output unit. How many parameters are added by widening the hidden layer to <<h + k>> units?
      Give a whole number.
    answer: <<g>>
    tolerance: 0
    explanation: >-
      Each new unit brings <<i>> incoming weights, a bias and <<o>> outgoing weights, so the gain is
      <<k>> × <<i + 1 + o>> = <<g>>. The output biases do not change, since there are no new output
      units.

  - id: neural-networks-keras-stack
    kind: text
    difficulty: easy
    tags: [neural-networks.keras-sequential]
    prompt: >-
      Which Keras model class builds a network from a plain list of layers, each feeding the next?
    answer:
      - Sequential
      - Sequential API
      - Sequential model
      - Sequential class
      - Sequential()
      - Keras Sequential
      - keras.Sequential
      - tf.keras.Sequential
      - keras.models.Sequential
      - tf.keras.models.Sequential
      - models.Sequential
      - tensorflow.keras.Sequential
      - Keras Sequential model
      - Sequential model class
    explanation: >-
      `Sequential` chains a list of layers into a model with one input and one output. It is the
      briefest way to write a plain stack, but it cannot express branches.

  - id: neural-networks-keras-stack-limits
    kind: multi
    difficulty: medium
    tags: [neural-networks.keras-sequential]
    prompt: >-
      Which of these models can be written as a single Keras `Sequential` list of built-in layers,
      with no nested models?
    options:
      - wrong: An image branch and a text branch that are then merged
        note: Two inputs and a merge form a graph, not a chain.
      - right: Convolution, pooling, flattening, then a dense output
      - right: A dense encoder followed by a dense decoder
      - wrong: One trunk with separate class and bounding-box heads
        note: The trunk would have to feed two layers.
      - wrong: Dense blocks that each add their input to their output
        note: The shortcut sends one tensor to two places.
    explanation: >-
      `Sequential` fits any model in which each layer feeds only the next one. Mixing layer types is
      no obstacle. Several inputs, several outputs or shortcuts need the functional API or
      subclassing.

  - id: neural-networks-keras-call
    kind: text
    difficulty: easy
    tags: [neural-networks.keras-subclassing]
    prompt: >-
      When you subclass `keras.Model`, which method do you override to define the forward pass?
    answer:
      - call
      - call()
      - call method
      - call() method
      - call function
      - call(self, inputs)
      - call(inputs)
      - def call
      - call(self, x)
      - def call(self, inputs)
      - def call(self, x)
      - Model.call
    explanation: >-
      The forward pass goes in `call`, while the layers are usually created in `__init__`. Keras
      runs `call` from its own `__call__` wrapper. The PyTorch counterpart is `forward`.

  - id: neural-networks-keras-dynamic
    difficulty: medium
    tags: [neural-networks.keras-subclassing]
    prompt: >-
      A Keras model must loop over one block until a test on the current activations passes, so its
      depth varies with the input. Which approach lets you write that loop directly?
    options:
      - right: Subclassing `keras.Model`
      - wrong: Stacking layers in `keras.Sequential`
        note: A stack runs each of its layers exactly once.
      - wrong: Wiring built-in layers with the functional API
        note: It allows branches and reuse, but the graph is fixed when the model is built.
      - wrong: Passing a callback to `fit`
        note: Callbacks act between batches or epochs, not within a forward pass.
    explanation: >-
      Subclassing makes the forward pass ordinary code, so it can hold loops and branches that
      depend on the data. The price is that Keras has no static graph of layers to inspect or check
      in advance.

  - id: neural-networks-vae-generate
    difficulty: easy
    tags: [neural-networks.vae]
    prompt: How do you generate a brand-new sample from a trained variational autoencoder?
    options:
      - right: Draw a code from the prior and run the decoder
      - wrong: Draw a code from the prior and run the encoder
        note: The encoder maps data to codes. It is the decoder that maps codes to data.
      - wrong: Draw pixel noise and denoise it step by step
        note: That is how a diffusion model generates.
      - wrong: Draw pixel noise and run the encoder, then the decoder
        note: The encoder was trained on real data, so codes of noise need not follow the prior.
    explanation: >-
      Draw a latent vector from the prior, usually N(0, I), and decode it. Training keeps the
      encoded distributions near that prior, so the decoder has learnt what to do with such vectors.
      The encoder is not needed.

  - id: neural-networks-vae-reparameterise
    difficulty: easy
    tags: [neural-networks.vae]
    prompt: >-
      A VAE writes its latent sample as z = μ + σε, with ε drawn from N(0, 1), instead of drawing z
      directly from N(μ, σ²). What does this achieve?
    options:
      - wrong: The samples of z have a smaller variance
        note: Both ways give z exactly the same distribution, N(μ, σ²).
      - wrong: The KL term can be dropped from the training loss
        note: The KL term is still needed to keep the codes near the prior.
      - right: Reconstruction gradients can flow back to μ and σ
      - wrong: Each input is given the same code on every pass
        note: A fresh ε is drawn each time, so the code is still random.
    explanation: >-
      It makes z a differentiable function of μ and σ, so backpropagation can reach the encoder. The
      randomness sits in ε, which has no parameters: ∂z/∂μ = 1 and ∂z/∂σ = ε. This is the
      reparameterisation trick.

  - id: neural-networks-autoencoder-card
    kind: card
    difficulty: easy
    tags: [neural-networks.vae]
    prompt: >-
      How does a variational autoencoder differ from a plain autoencoder, in what its encoder
      outputs and in its loss?
    answer: >-
      A plain encoder outputs one code and is trained on reconstruction error. A VAE encoder outputs
      a distribution over codes (a mean and a variance), and its loss adds a KL divergence from that
      distribution to a prior.
    explanation: >-
      The KL term organises the latent space around a known distribution. A plain autoencoder can
      leave gaps whose codes decode to nonsense.

  - id: neural-networks-dying-relu
    kind: card
    difficulty: easy
    tags: [neural-networks.activations]
    prompt: >-
      What is a "dead" ReLU unit, why does it rarely recover, and which activation avoids the
      problem?
    answer: >-
      Its pre-activation is negative for every training input, so it outputs 0 and its weights get
      no gradient. Leaky ReLU (or ELU) keeps a non-zero slope on the negative side.
    explanation: >-
      A ReLU has zero slope for negative inputs. One overlarge update can push a unit there for all
      the data.

  - id: neural-networks-inverted-dropout
    difficulty: medium
    tags: [neural-networks.dropout]
    prompt: >-
      A layer uses inverted dropout with drop probability 0.2. One unit has activation 4 before
      dropout. What does it pass on in training when it is kept, and what at test time?
    options:
      - wrong: 4 in training, 3.2 at test time
        note: That is the original form of dropout, which rescales at test time.
      - wrong: 20 in training, 4 at test time
        note: This divides by the drop probability instead of the keep probability.
      - right: 5 in training, 4 at test time
      - wrong: 5 in training, 3.2 at test time
        note: This corrects twice. One rescaling is enough to match the expectations.
    explanation: >-
      Inverted dropout divides kept activations by the keep probability, giving 4/0.8 = 5, and does
      nothing at test time. The expected output in training is 0.8 × 5 = 4, which matches the
      test-time value.

  - id: neural-networks-tent-composition
    difficulty: medium
    tags: [neural-networks.mlp]
    prompt: >-
      Define $g(x) = 2\,\mathrm{ReLU}(x) - 4\,\mathrm{ReLU}(x - \frac{1}{2})$, a layer of two hidden
      units. A deep network computes $f = g \circ \cdots \circ g$, with $k$ copies of $g$, on $[0,
      1]$. A shallow network $h(x) = c + \sum_{j=1}^{m} v_j\,\mathrm{ReLU}(w_j x + b_j)$, with any
      real parameters and no skip connection, must satisfy $h(x) = f(x)$ for all $x \in [0, 1]$. Its
      values outside that interval do not matter. How does the least such $m$ grow with $k$?
    options:
      - wrong: Like k²
        note: Each layer doubles the pieces, rather than adding to them.
      - wrong: Like 4ᵏ
        note: One unit per kink, and one more, is enough, and there are fewer kinks than this.
      - wrong: Like 2k
        note: That is the number of units in the deep network.
      - right: Like 2ᵏ
    explanation: >-
      Each half of [0, 1] is mapped by g onto the whole interval, so each layer doubles the number
      of linear pieces. That leaves 2ᵏ − 1 kinks. A shallow unit supplies at most one kink, and 2ᵏ
      units suffice.

  - id: neural-networks-rescaling-identity
    kind: multi
    difficulty: hard
    tags: [neural-networks.backprop]
    prompt: >-
      A network without biases computes $f(x) = W_2\,\mathrm{ReLU}(W_1 x)$, and has a differentiable
      loss $L$ of its outputs, with no penalty. Write $G_1 = \partial L/\partial W_1$ and $G_2 =
      \partial L/\partial W_2$, and let $\langle A, B \rangle = \sum_{i,j} A_{ij} B_{ij}$. No
      pre-activation is exactly zero. A second network has weights $2W_1$ and $W_2/2$, and sees the
      same data. Which statements hold for all such weights?
    options:
      - right: '⟨W₁, G₁⟩ = ⟨W₂, G₂⟩'
      - wrong: After one gradient step of equal rate, the two networks still compute the same function
        note: The smaller layer gets the larger gradient, so they part.
      - wrong: The second network's gradients are 2G₁ and G₂/2
        note: A layer's gradient scales with the other layer's weights.
      - wrong: G₁ and G₂ have the same Frobenius norm
        note: Rescaling changes the ratio of the norms by a factor of 4.
      - right: The second network's gradients are G₁/2 and 2G₂
    explanation: >-
      ReLU is positively homogeneous, so L(cW₁, W₂/c) does not depend on c > 0. Differentiating at c
      = 1 gives the identity of inner products. Differentiating in the weights shows that each
      gradient scales inversely to its own layer.

  - id: neural-networks-dropout-optimum
    difficulty: hard
    tags: [neural-networks.dropout]
    prompt: >-
      A linear unit computes $\hat{y} = \sum_{j=1}^{3} w_j x_j m_j / q$, where the masks $m_j$ are
      independent, equal to 1 with probability $q = 0.5$ and otherwise 0. There is one training
      example, with $x = (1, 2, 4)$ and $y = 12$. The weights minimise $\mathbb{E}_m[(y -
      \hat{y})^2]$ exactly, with no bias or penalty. At test time dropout is off, and the unit
      outputs $\sum_j w_j x_j$. What does it output for the training input?
    options:
      - wrong: '12'
        note: The masks add variance that grows with the weights, so the fit shrinks.
      - wrong: '10.5'
        note: The sizes of the inputs do not matter, as the weights absorb them.
      - wrong: '6'
        note: That would be right for a single input; three share the noise.
      - right: '9'
    explanation: >-
      With aⱼ = wⱼxⱼ, the expected loss is (12 − Σaⱼ)² + Σaⱼ², since each scaled mask has variance
      1. By symmetry every aⱼ = a, and 12 − 3a = a gives a = 3. The output is 9.

  - id: neural-networks-bounded-logit-loss
    difficulty: hard
    tags: [neural-networks.classification-head]
    prompt: >-
      By mistake, a three-class network applies softmax to its logits and passes the result to a
      loss that applies softmax again before taking cross-entropy, with natural logs. Whatever the
      input, the label is class 1 or class 2 with equal chance. What is the infimum of the expected
      loss, to two decimals?
    options:
      - wrong: '0.69'
        note: That is ln 2, which needs the third class to get probability 0.
      - wrong: '1.10'
        note: That is the loss of a uniform prediction, which can be beaten.
      - right: '0.96'
      - wrong: '0.55'
        note: That is the floor when the label is certain.
    explanation: >-
      The second softmax receives logits that are non-negative and sum to 1. The loss is convex in
      them and symmetric in the first two, so (½, ½, 0) is best. It is ln(2√e + 1) − ½ ≈ 0.96.

  - id: neural-networks-conserved-imbalance
    difficulty: hard
    tags: [neural-networks.training-step]
    prompt: >-
      A two-layer linear network computes $\hat{y} = vux$, with scalar weights $u$ and $v$. It is
      trained on the single example $(x, y) = (1, 6)$ with loss $L = \frac{1}{2}(\hat{y} - y)^2$.
      Training follows gradient flow, the limit of gradient descent as the step tends to zero:
      $\dot{u} = -\partial L/\partial u$ and $\dot{v} = -\partial L/\partial v$. It starts from $u =
      2.5$ and $v = \sqrt{1.25}$. To what value does $u$ converge?
    options:
      - wrong: '2.45'
        note: That is the balanced solution, but the starting imbalance never decays.
      - right: '3.00'
      - wrong: '3.66'
        note: That keeps the ratio u/v fixed, which the flow does not.
      - wrong: '5.37'
        note: That holds v fixed, but both weights move.
    explanation: >-
      The rates of change of u² and v² are both −2uv(uv − 6), so u² − v² stays at 5. The flow ends
      where uv = 6. Together these give u = 3 and v = 2.

  - id: neural-networks-nonnegative-weights
    kind: multi
    difficulty: hard
    tags: [neural-networks.activations]
    prompt: >-
      An MLP maps $x \in \mathbb{R}^2$ to a scalar through several ReLU layers and a linear output
      unit. The first layer's weights may have either sign, but every weight in every later layer,
      including the output layer, must be non-negative. All biases are free, and the depth and
      widths may be any finite numbers. Which of these functions can some such network represent
      exactly on the whole of $\mathbb{R}^2$?
    options:
      - wrong: min(x₁, x₂)
        note: It is not convex.
      - wrong: max(x₁, x₂)
        note: It is convex but unbounded below, while the output is never less than its bias.
      - right: max(|x₁| + |x₂|, 1)
      - wrong: min(|x₁|, 1)
        note: It levels off, so it is not convex.
      - right: '|x₁ − x₂| − 3'
    explanation: >-
      Such a network is convex and bounded below by its output bias. The absolute value is a sum of
      two ReLUs. Also max(|x₁| + |x₂|, 1) = 1 + ReLU(|x₁| + |x₂| − 1), which needs no negative later
      weight.

  - id: neural-networks-gradient-through-relu
    difficulty: medium
    tags: [neural-networks.backprop, neural-networks.nonlinearity]
    prompt: |-
      This backpropagates the output `v @ h` to the input. What does it print?

      ```python
      x = np.array([1, 2])
      W = np.array([[1, 1], [1, -1]])
      v = np.array([3, 5])
      h = np.maximum(W @ x, 0)
      print(W.T @ (v * (h > 0)))
      ```
    options:
      - right: '`[3 3]`'
      - wrong: '`[5 -5]`'
        note: That is the path through the second unit, which is the inactive one.
      - wrong: '`[9 9]`'
        note: The ReLU's derivative is 1 where it is active, and not its output of 3.
      - wrong: '`[8 -2]`'
        note: That ignores the ReLU, whose second unit is off and passes no gradient.
    explanation: >-
      The pre-activations are 3 and −1, so only the first unit is active, and the gradient at the
      hidden layer is (3, 0). Multiplying by Wᵀ gives 3 times the first row of W.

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
