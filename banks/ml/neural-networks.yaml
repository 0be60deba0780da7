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
    difficulty: hard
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
      - wrong: "48"
        note: This differentiates the square without the ½, which cancels the factor 2.
    explanation: >-
      By the chain rule, ∂L/∂u = (ŷ − y)(v + 1)x = 3 × 4 × 2 = 24. The forward pass gives z = 2 and
      ŷ = 8. Since z reaches ŷ by two paths, their derivatives add: v through the active ReLU and 1
      through the skip.
