topic: cnn
name: Convolutional neural networks
area: Neural networks
aliases:
  - cnns
  - convnet
  - convolution
  - convolutional neural networks
  - computer vision
  - pooling
  - resnet
questions:
  - id: cnn-why-for-images
    kind: card
    difficulty: easy
    tags: [cnn.purpose]
    prompt: >-
      Which two design ideas let a convolutional layer handle images with far fewer weights than a
      dense layer?
    answer: >-
      Local connections: each unit sees a small patch of the input. Weight sharing: the same filter
      is applied at every position.
    explanation: >-
      Both ideas suit grid-shaped data, as in computer vision. Nearby pixels are related, and a
      pattern is worth detecting wherever it appears.

  - id: cnn-shuffled-pixels
    difficulty: medium
    tags: [cnn.purpose]
    prompt: >-
      One fixed random permutation is applied to the pixels of every training and test image. An MLP
      and a CNN with 3 × 3 filters are then each retrained from scratch. What should happen to their
      test accuracy?
    options:
      - wrong: The MLP gets worse, and the CNN stays about the same
        note: >-
          A CNN tolerates shifts, not arbitrary rearrangements. The MLP is indifferent to input
          order.
      - wrong: Both fall to about the level of random guessing
        note: The permutation is the same for all images, so no information is lost.
      - wrong: Both stay about the same, as no information is lost
        note: The information survives, but the locality that the CNN assumes does not.
      - right: The CNN gets worse, and the MLP stays about the same
    explanation: >-
      A CNN relies on neighbouring pixels being related, whereas an MLP has no notion of neighbours.
      Permuting the inputs of an MLP merely permutes its first-layer weights. The CNN loses the local
      patterns that its small shared filters were built to find.

  - id: cnn-feature-map
    kind: text
    difficulty: easy
    tags: [cnn.convolution]
    prompt: >-
      One filter slides over an image and records its response at each position. What is the
      resulting 2D grid of responses called?
    answer:
      - feature map
      - activation map
      - response map
      - output feature map
      - feature channel
      - output channel
      - convolved feature
      - feature maps
      - activation maps
      - output map
      - convolved feature map
      - filter response map
    explanation: >-
      Each filter produces one feature map, which shows where its pattern occurs. A layer with 32
      filters stacks 32 such maps as its output channels.

  - id: cnn-slide-a-filter
    kind: number
    difficulty: medium
    tags: [cnn.convolution]
    variables:
      u: 1..3
      v: [-2, -1, 2]
      w: -3..-1
      a: 0..6
      b: 0..6
      c: 1..6
      d: 1..6
      f: 1..6
    let:
      k: u*c + v*d + w*f
    where:
      - c != f
      - k != u*b + v*c + w*d
    prompt: >-
      A 1D convolutional layer slides the filter (<<u>>, <<v>>, <<w>>) over the input (<<a>>, <<b>>,
      <<c>>, <<d>>, <<f>>), without flipping it. The stride is 2, and there is no padding, bias or
      activation. What is the second output value? Give a whole number.
    answer: <<k>>
    tolerance: 0
    explanation: >-
      With stride 2 the second window is (<<c>>, <<d>>, <<f>>), and its dot product with the filter
      is <<k>>. The products are <<u*c>>, <<v*d>> and <<w*f>>. Deep-learning libraries do not flip
      the filter, so strictly they compute a cross-correlation.

  - id: cnn-receptive-field
    difficulty: medium
    tags: [cnn.convolution, cnn.pooling]
    variables:
      a: [3, 5, 7]
      b: [3, 5, 7]
    let:
      r: 2*b + a - 1
    prompt: >-
      An image passes through a <<a>> × <<a>> convolution with stride 1, then 2 × 2 max pooling with
      stride 2, then a <<b>> × <<b>> convolution with stride 1. How many input pixels wide is the
      receptive field of one final unit, away from the borders?
    options:
      - wrong: <<a + b>>
        note: >-
          This adds k − 1 for each layer but ignores that the stride doubles the reach of the last
          one.
      - right: <<r>>
      - wrong: <<max(a, b)>>
        note: >-
          The widest filter does not set the field. Each layer widens what the one before it sees.
      - wrong: <<r - 1>>
        note: >-
          This allows for the stride but leaves out the extra width of the pooling window itself.
    explanation: >-
      Working backwards, the unit sees a width of <<b>> after pooling, <<2*b>> before pooling, and
      <<2*b>> + <<a>> − 1 = <<r>> in the image. A layer with kernel k and stride s turns a width of
      n into (n − 1)s + k on its input side.

  - id: cnn-count-parameters
    difficulty: medium
    tags: [cnn.parameters]
    variables:
      f: [8, 10, 16, 20, 32]
      k: [3, 5]
      c: [3, 4, 8]
    let:
      p: f * (k*k*c + 1)
    prompt: >-
      A standard convolutional layer applies <<f>> filters of size <<k>> × <<k>> to an input with
      <<c>> channels. Each filter has a bias. How many trainable parameters does the layer have?
    options:
      - wrong: <<f*k*k*c>>
        note: This counts the weights and leaves out the biases.
      - wrong: <<f*(k*k + 1)>>
        note: This forgets that each filter has separate weights for every input channel.
      - wrong: <<f*c*(k*k + 1)>>
        note: This gives each filter a bias per input channel. It has one in all.
      - right: <<p>>
    explanation: >-
      Each filter has <<k>> × <<k>> × <<c>> weights and one bias, so the total is <<f>> ×
      <<k*k*c + 1>> = <<p>>. A filter spans all input channels, and it is reused at every position
      of the image.

  - id: cnn-what-adds-parameters
    kind: multi
    difficulty: medium
    tags: [cnn.parameters]
    prompt: >-
      Which changes, each made alone, alter the number of trainable parameters in a standard
      convolutional layer?
    options:
      - wrong: Doubling the height and width of the images
        note: The same filters are simply applied at more positions.
      - wrong: Raising the stride from 1 to 2
        note: The same filters are applied at fewer positions.
      - wrong: Switching from valid to same padding
        note: The added border holds constants, not weights.
      - right: Feeding it colour images instead of greyscale
    explanation: >-
      The count depends on the kernel size, the input channels and the number of filters. Image
      size, stride and padding decide how many times the filters are applied, which affects
      computation and output size instead.

  - id: cnn-bottleneck
    difficulty: medium
    tags: [cnn.parameters]
    prompt: >-
      A 3 × 3 convolution maps 100 channels to 100. It is replaced by three convolutions: 1 × 1 down
      to 20 channels, 3 × 3 from 20 to 20, and 1 × 1 back up to 100. Ignoring biases, how many
      weights does the replacement have?
    options:
      - wrong: '3600'
        note: >-
          This counts the 3 × 3 layer alone. A 1 × 1 convolution has a weight per pair of input and
          output channels.
      - right: '7600'
      - wrong: '4180'
        note: >-
          This gives the middle layer 9 × 20 weights, but each of its 20 filters spans 20 channels.
      - wrong: '5600'
        note: This counts one of the two 1 × 1 convolutions. Each has 2000 weights.
    explanation: >-
      The three layers hold 100 × 20 + 9 × 20 × 20 + 20 × 100 = 7600 weights. The original had 9 ×
      100 × 100 = 90000. Deep ResNets use such bottlenecks to run the costly spatial filter on few
      channels.

  - id: cnn-output-size
    kind: number
    difficulty: medium
    tags: [cnn.padding]
    variables:
      n: [24, 28, 32, 48, 64]
      p: 1..3
      k: [3, 5, 7]
      s: 2..3
    let:
      o: (n + 2*p - k) // s + 1
    where:
      - 2*p < k
      - o != (n + p - k) // s + 1
    prompt: >-
      A <<n>> × <<n>> image is padded with a border of zeros <<p>> wide on every side, then
      convolved with a <<k>> × <<k>> filter at stride <<s>>. Windows that overhang the padded image
      are dropped. How wide is the output? Give a whole number.
    answer: <<o>>
    tolerance: 0
    explanation: >-
      The width is ⌊(n + 2p − k)/s⌋ + 1 = ⌊(<<n>> + <<2*p>> − <<k>>)/<<s>>⌋ + 1 = <<o>>. The floor
      counts the whole strides that fit, and the 1 counts the starting position.

  - id: cnn-valid-and-same
    kind: card
    difficulty: easy
    tags: [cnn.padding]
    prompt: >-
      At stride 1, how do "valid" and "same" padding differ for a k × k filter on an n × n input?
    answer: >-
      "Valid" adds no border, so the output shrinks to n − k + 1 per side. "Same" adds enough zeros
      to keep the output n × n.
    explanation: >-
      Padding lets the filter be centred on border pixels. For odd k, "same" adds (k − 1)/2 on each
      side. At a larger stride s, its output is ⌈n/s⌉ wide.

  - id: cnn-same-with-stride
    difficulty: medium
    tags: [cnn.padding]
    prompt: >-
      A 15 × 15 feature map enters the Keras layer `Conv2D(4, 3, strides=2, padding="same")`. What
      are the height and width of its output?
    options:
      - right: 8 × 8
      - wrong: 15 × 15
        note: '"Same" keeps the size at stride 1, but a stride of 2 still downsamples.'
      - wrong: 7 × 7
        note: That is the result with "valid" padding, or of rounding 15/2 down.
      - wrong: 13 × 13
        note: That is the result with no padding and a stride of 1.
    explanation: >-
      "Same" padding gives a size of ⌈n/s⌉, which is ⌈15/2⌉ = 8. With one zero added on each side,
      the 3 × 3 filter is centred on positions 1, 3, …, 15.

  - id: cnn-pooling-effects
    kind: multi
    difficulty: easy
    tags: [cnn.pooling]
    prompt: What is true of a 2 × 2 max-pooling layer with stride 2?
    options:
      - right: It gives some tolerance to small shifts
      - wrong: It halves the number of channels
        note: Each channel is pooled by itself, so their number is unchanged.
      - wrong: It makes the output invariant to rotation
        note: Rotating an image changes which filters respond. Spatial pooling cannot undo that.
      - right: It halves the height and the width
      - right: It has no trainable parameters
    explanation: >-
      Max pooling keeps the largest value of each window, in each channel separately. That shrinks
      the map without any weights, and a feature can move within its window without changing the
      result.

  - id: cnn-pooling-gradient
    difficulty: medium
    tags: [cnn.pooling]
    prompt: >-
      A 2 × 2 max-pooling window holds the values (1, 4, 2, 1). In the backward pass, a gradient of
      8 arrives at its output. What gradients do the four inputs get, in the same order?
    options:
      - wrong: (2, 2, 2, 2)
        note: That is the backward pass of average pooling.
      - wrong: (1, 4, 2, 1)
        note: >-
          This shares the gradient in proportion to the inputs, but nudging a smaller input leaves
          the maximum unchanged.
      - wrong: (0, 32, 0, 0)
        note: This multiplies by the winning value. The derivative of the maximum is 1, not 4.
      - right: (0, 8, 0, 0)
    explanation: >-
      Max pooling sends the whole gradient to the input that was largest. Near these values the
      output simply equals the second input, so its derivative is 1 for that input and 0 for the
      others.

  - id: cnn-residual-name
    kind: text
    difficulty: easy
    tags: [cnn.skip-connections]
    prompt: >-
      In a ResNet, a block outputs x + F(x). What is the connection that carries x around the layers
      of F called?
    answer:
      - skip connection
      - residual connection
      - shortcut connection
      - skip
      - shortcut
      - residual
      - identity shortcut
      - identity connection
      - identity mapping
      - identity shortcut connection
      - identity skip connection
      - residual skip connection
      - residual shortcut
      - skip link
      - residual link
      - identity path
      - skip path
      - shortcut path
      - bypass connection
      - skip/residual connection
      - skip (residual) connection
      - residual (skip) connection
      - skip connections
      - residual connections
      - shortcut connections
      - identity
      - bypass
      - residual path
    explanation: >-
      The path that bypasses the layers is a skip connection, also called a shortcut or residual
      connection. The layers then need to learn only the change F(x) to make to their input.

  - id: cnn-residual-gradient
    difficulty: medium
    tags: [cnn.skip-connections]
    prompt: >-
      Three scalar residual blocks are chained, each computing x + F(x). At the current input, every
      F has derivative 0.1. What is the derivative of the final output with respect to the first
      input?
    options:
      - wrong: '0.001'
        note: This is 0.1³, the derivative if the shortcuts were removed.
      - right: '1.331'
      - wrong: '1.001'
        note: This has one shortcut around all three blocks. Here each block has its own.
      - wrong: '1.300'
        note: >-
          This adds the three derivatives to 1, and misses the paths that pass through several F.
    explanation: >-
      Each block has derivative 1 + 0.1, so the chain has 1.1³ = 1.331. Without shortcuts it would
      be 0.001. The identity term gives gradients a direct route back, which eases the training of
      deep networks.

  - id: cnn-degradation
    difficulty: medium
    tags: [cnn.skip-connections]
    prompt: >-
      A plain 56-layer CNN ends with higher training error than a 20-layer one of the same design.
      With residual shortcuts added, the deeper network does better. What was its problem?
    options:
      - wrong: It overfitted the training set
        note: Overfitting shows as low training error with high test error.
      - wrong: Its training set was too small
        note: Less data is easier to fit, so that would lower the training error.
      - right: It was too hard to optimise
      - wrong: Its receptive field was too small
        note: Depth enlarges the receptive field, and shortcuts do not extend it.
    explanation: >-
      Higher training error in a deeper network points to an optimisation problem. In principle the
      extra layers could copy their input and match the shallow network. Shortcuts make that easy,
      since a block with F(x) = 0 is already the identity.

  - id: cnn-shifted-input
    difficulty: medium
    tags: [cnn.convolution, cnn.purpose]
    prompt: >-
      An object moves 3 pixels to the right on a blank background. Ignoring borders, what happens to
      the output of a convolutional layer with stride 1?
    options:
      - right: The same responses appear 3 positions to the right
      - wrong: The same responses appear in the same positions
        note: That would be invariance, which takes something like global pooling.
      - wrong: The same responses appear 3 positions to the left
        note: The response follows the object. Flipping a filter would not reverse that either.
      - wrong: The responses weaken unless training saw that position
        note: Weights are shared across positions, so none is less familiar than another.
    explanation: >-
      Convolution is equivariant to translation: shift the input and the output shifts with it. The
      same filter is applied at every position, so it finds the same pattern in its new place.

  - id: cnn-dilated-stack
    kind: number
    difficulty: hard
    tags: [cnn.convolution]
    prompt: >-
      A 1D network applies four convolutions in turn, each with 3 taps. Their (stride, dilation)
      pairs are (2, 1), (1, 2), (2, 1) and (1, 4). A dilation of $d$ means that the taps lie $d$
      positions apart in that layer's input. Away from the borders, how many input positions does
      the receptive field of one final unit span, from its first to its last inclusive?
    answer: '47'
    explanation: >-
      Each layer adds 2 × its dilation × the product of the earlier strides. Starting from 1, the
      layers add 2, 8, 4 and 32. A layer's own stride affects the later layers, not itself.

  - id: cnn-shared-weight-gradient
    kind: number
    difficulty: hard
    tags: [cnn.convolution, cnn.pooling]
    prompt: >-
      A 1D layer computes $z_i = w_1 x_i + w_2 x_{i+1}$ for $i = 1, \ldots, 4$, on the input $x =
      (1, 3, 2, 5, 1)$ with $w = (2, -1)$. Max pooling then gives $p_1 = \max(z_1, z_2)$ and $p_2 =
      \max(z_3, z_4)$. The loss is $L = \frac{1}{2} (p_1 + p_2 - 10)^2$. What is $\partial L /
      \partial w_1$?
    answer: '24'
    explanation: >-
      The responses are −1, 4, −1 and 9, so pooling keeps z₂ and z₄ and the error is 13 − 10 = 3.
      The shared weight collects gradient from both winners, where it multiplied x₂ = 3 and x₄ = 5.
      That gives 3 × (3 + 5).

  - id: cnn-which-shifts
    kind: multi
    difficulty: hard
    tags: [cnn.pooling, cnn.padding]
    prompt: >-
      A network on 1D signals of length 64 applies a convolution with stride 2, a ReLU, max pooling
      with window 2 and stride 2, and then the mean over all positions. Padding is circular. The
      input is shifted circularly by $s$ positions. For which $s$ is the output sure to be
      unchanged, whatever the weights and the input?
    options:
      - wrong: s = 2
        note: The feature map moves by one place, so the pooling windows pair up different values.
      - wrong: s = 6
        note: The feature map moves by three places, which changes the pooling pairs.
      - wrong: s = 1
        note: The strided convolution then reads different windows.
      - right: s = 12
      - right: s = 4
    explanation: >-
      The two strides multiply to 4, so a shift by a multiple of 4 merely shifts the pooled map, and
      the mean ignores that. Other shifts change which values are sampled. Downsampling makes a CNN
      less than fully shift-invariant.

  - id: cnn-effective-receptive-field
    difficulty: hard
    tags: [cnn.convolution]
    prompt: >-
      A linear 1D network stacks $n$ convolutions with stride 1, each with the filter $(\frac{1}{3},
      \frac{1}{3}, \frac{1}{3})$ and no bias. Far from the borders, let $g_j = \partial y_0/\partial
      x_j$ be the influence of the input at offset $j$ on one output. The $g_j$ are non-negative and
      sum to 1, so define the effective radius as $r = \sqrt{\sum_j j^2 g_j}$. It is smaller than
      the radius of the full receptive field. What depth $n$ makes $r$ equal to 6?
    options:
      - wrong: '9'
        note: That sets the variance to 6, rather than the radius.
      - wrong: '36'
        note: That gives each layer a variance of 1, but it is 2/3.
      - wrong: '18'
        note: That gives each layer a variance of 2, summing the squared offsets without their weights.
      - right: '54'
    explanation: >-
      The influences are the distribution of a sum of n independent offsets, each uniform on {−1, 0,
      1}. Variances add, so r² = 2n/3. A radius of 6 needs n = 54.

  - id: cnn-separable-filters
    difficulty: hard
    tags: [cnn.parameters]
    prompt: >-
      A single-channel image passes through a $3 \times 1$ convolution with $m$ output channels, and
      then a $1 \times 3$ convolution with one output channel. There are no biases or activations,
      the strides are 1, and borders are ignored. The pair is to reproduce exactly one $3 \times 3$
      filter $K$, with rows $(1, 2, 3)$, $(4, 5, 6)$ and $(7, 8, 9)$. What is the smallest $m$ that
      allows this, and how many weights do the two layers then hold?
    options:
      - right: m = 2, with 12 weights
      - wrong: m = 3, with 18 weights
        note: Three channels always suffice, but the rows of K are dependent.
      - wrong: m = 3, with 12 weights
        note: K has dependent rows, and the second layer needs 3 weights per channel.
      - wrong: m = 1, with 6 weights
        note: One channel gives a filter whose rows are all multiples of one row.
    explanation: >-
      Each channel contributes the outer product of a column filter and a row filter, so m must
      reach the rank of K. The middle row is the mean of the others, and those two are independent,
      so the rank is 2. Each layer holds 3m weights.

  - id: cnn-swapping-with-pooling
    kind: multi
    difficulty: hard
    tags: [cnn.pooling]
    prompt: >-
      A feature map $x$, with entries of either sign and several channels, passes through an
      operation $f$ and a $2 \times 2$ pooling layer $P$ with stride 2, which acts on each channel
      separately. To save computation, you would like to pool first, replacing $P(f(x))$ by
      $f(P(x))$. Any learned parameters of $f$ stay fixed and may have either sign. For which pairs
      of $f$ and $P$ is the output sure to be unchanged?
    options:
      - wrong: A 1 × 1 convolution with positive weights, with max pooling
        note: Different channels can peak at different places in the window.
      - wrong: ReLU, with average pooling
        note: The values 1 and −1 average to 0 before ReLU, and to ½ after it.
      - right: Sigmoid, with max pooling
      - wrong: Batch normalisation at inference, with max pooling
        note: A negative learned scale turns the maximum into the minimum.
      - right: A 1 × 1 convolution with bias, with average pooling
    explanation: >-
      A maximum commutes with any non-decreasing function of a single channel. An average commutes
      with any affine map that is applied alike at every position. Each of the other pairs breaks
      one of these conditions.

  - id: cnn-pooling-by-reshape
    kind: number
    difficulty: medium
    tags: [cnn.pooling]
    prompt: |-
      What number does this NumPy pooling step print?

      ```python
      x = np.arange(16).reshape(4, 4)
      b = x.reshape(2, 2, 2, 2)
      print(b.max(axis=(1, 3))[1, 0])
      ```
    answer: 13
    explanation: >-
      Axes 1 and 3 run over the rows and columns within each 2 × 2 block, so this is max pooling
      with stride 2. The bottom-left block holds 8, 9, 12 and 13.

  - id: cnn-convolve-flips
    difficulty: medium
    tags: [cnn.convolution]
    prompt: |-
      What does NumPy's true convolution print here?

      ```python
      x = [1, 2, 4, 8]
      k = [1, -1]
      print(np.convolve(x, k, "valid"))
      ```
    options:
      - right: '`[1 2 4]`'
      - wrong: '`[-1 -4]`'
        note: That slides the unflipped kernel with a stride of 2.
      - wrong: '`[1 1 2 4 -8]`'
        note: That is the `"full"` mode, which pads both ends with zeros.
      - wrong: '`[-1 -2 -4]`'
        note: That is cross-correlation, which slides the kernel without flipping it.
    explanation: >-
      True convolution flips the kernel, so each output is a value minus the one before it. The
      layers of a CNN skip the flip, which makes no difference when the kernel is learnt.

  - id: cnn-filter-from-its-output
    difficulty: medium
    tags: [cnn.convolution]
    prompt: >-
      One filter slides over the input with stride 1, without padding, flipping or bias. Which
      filter gives this output?

      ![Two grids of numbers: an input image and a filter's output](figures/feature-map.png)
    options:
      - wrong: 'Row: −1 left of 1'
        note: A row filter would make the output narrower than the input, not shorter.
      - wrong: 'Row: 1 left of −1'
        note: >-
          A row filter responds to vertical edges, and its output has four rows and three columns.
      - right: 'Column: 1 above −1'
      - wrong: 'Column: −1 above 1'
        note: >-
          That gives the opposite signs: 1 along the top edge of the square and −1 along the bottom.
    explanation: >-
      The output has lost a row, so the filter is two cells tall, and it gives −1 where a 0 lies
      above a 1. It computes the upper cell minus the lower one, so it detects horizontal edges.
