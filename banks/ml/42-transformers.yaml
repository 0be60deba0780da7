topic: transformers
name: Transformers
area: Neural networks
aliases:
  - transformer
  - attention
  - self-attention
  - positional encoding
questions:
  - id: transformers-why-scale
    difficulty: easy
    tags: [transformers.scaled-attention]
    prompt: >-
      Attention divides each query–key dot product by √d, where d is the key dimension. What is this
      for?
    options:
      - wrong: To make the attention weights sum to 1
        note: The softmax does that, whatever the scale of its inputs.
      - right: To keep the softmax out of its saturated region
      - wrong: To turn the scores into cosine similarities
        note: That would need division by the norms of the query and the key.
      - wrong: To cut the cost of long sequences
        note: Just as many scores are computed as before.
    explanation: >-
      Dot products grow in spread with d, and large scores push the softmax to where its gradients
      are tiny. Dividing by √d keeps the scores on a similar scale whatever the key size.

  - id: transformers-score-spread
    difficulty: medium
    tags: [transformers.scaled-attention]
    variables:
      d: [16, 64, 100, 256]
      s: [2, 3, 5]
    prompt: >-
      A query and a key each have <<d>> components, all independent, with mean 0 and standard
      deviation <<s>>. Their dot product is divided by √<<d>>. What is the standard deviation of
      this scaled score?
    options:
      - right: <<s^2>>
      - wrong: '1'
        note: That holds when the components have unit variance. These do not.
      - wrong: <<s^2 * sqrt(d)>>
        note: This is the standard deviation before the division.
      - wrong: <<s>>
        note: >-
          This allows for the spread of one vector. The query and the key both contribute a factor.
    explanation: >-
      The scaled score has standard deviation <<s>> × <<s>> = <<s^2>>. Each product of components
      has variance <<s^2>> × <<s^2>> = <<s^4>>. Summing <<d>> independent products multiplies that
      by <<d>>, and dividing by √<<d>> undoes it. The scaling removes the effect of dimension, but
      not of the size of the components.

  - id: transformers-attend-to-two
    kind: number
    difficulty: medium
    tags: [transformers.scaled-attention]
    variables:
      d: [4, 16, 64]
      a: 8..24 step 4
      b: [0, 4, 8]
      u: 4..6
      v: 1..2
    let:
      g: (a - b) / sqrt(d)
      p: 1 / (1 + exp(-g))
      o: p*u + (1 - p)*v
    where:
      - g >= 1
      - g <= 2
      - abs(o - (a*u + b*v) / (a + b)) > 0.08
    prompt: >-
      In scaled dot-product attention with key dimension <<d>>, a query has raw dot products <<a>>
      and <<b>> with two keys. Their values are the scalars <<u>> and <<v>>, in that order. What is
      the attention output, to two decimals?
    answer: <<o:2>>
    tolerance: 0.03
    explanation: >-
      The weights are <<p:3>> and <<1 - p:3>>, and the weighted mean of the values is <<o:2>>.
      Dividing by √<<d>> = <<sqrt(d)>> gives scores of <<a / sqrt(d)>> and <<b / sqrt(d)>>. Their
      softmax gives the first value a weight of 1/(1 + exp(−<<g>>)).

  - id: transformers-query-key-value
    kind: card
    difficulty: easy
    tags: [transformers.self-attention]
    prompt: What roles do queries, keys and values play in self-attention?
    answer: >-
      A token's query is compared with every key to give scores. A softmax turns the scores into
      weights, and the token's output is the weighted sum of the values.
    explanation: >-
      In self-attention all three are learnt linear projections of the same sequence. In
      cross-attention the keys and values come from another sequence.

  - id: transformers-why-many-heads
    difficulty: easy
    tags: [transformers.multi-head]
    prompt: What does a transformer layer gain from having several attention heads instead of one?
    options:
      - wrong: Each head needs to read no more than its own slice of the tokens
        note: Heads divide up the projected features. Every head sees the whole sequence.
      - wrong: Each head refines the output of the one before it
        note: Heads run side by side. It is layers that are stacked.
      - right: Each token can use several attention patterns at once
      - wrong: Each head casts a vote for the next token
        note: Heads output vectors that are combined within the layer, not predictions.
    explanation: >-
      Each head has its own projections and its own softmax, so heads can follow different relations
      at once. One might track the previous word and another a distant subject. Their outputs are
      concatenated and projected.

  - id: transformers-head-parameters
    difficulty: medium
    tags: [transformers.multi-head]
    variables:
      d: [40, 60, 80, 100, 200]
      h: [2, 4, 5, 10]
    prompt: >-
      A multi-head attention layer has model width <<d>> and <<h>> heads, each with queries, keys
      and values of size <<d / h>>. Counting the query, key, value and output projections, with no
      biases, how many weights does it have?
    options:
      - wrong: <<3*d^2>>
        note: This leaves out the output projection that mixes the concatenated heads.
      - wrong: <<(3*h + 1)*d^2>>
        note: This gives every head full-width query, key and value projections.
      - right: <<4*d^2>>
      - wrong: <<3*d^2 / h + d^2>>
        note: This counts the query, key and value projections of a single head.
    explanation: >-
      The layer has 4 × <<d>>² = <<4*d^2>> weights. Each head has three <<d>> × <<d / h>>
      projections, which come to 3 × <<d>>² over <<h>> heads. The output projection adds another
      <<d>> × <<d>>.

  - id: transformers-more-heads
    kind: multi
    difficulty: medium
    tags: [transformers.multi-head]
    prompt: >-
      A self-attention layer of width 512 goes from 8 heads to 16. As usual, the head size is the
      width divided by the number of heads. What changes?
    options:
      - wrong: The number of projection weights
        note: Twice as many heads, each half as wide, need the same total.
      - wrong: The width of the output of the layer
        note: It is 8 × 64 = 512 before and 16 × 32 = 512 after.
      - right: The number of attention maps
      - right: The size of each key vector
      - wrong: The number of tokens that a head can see
        note: Each head attends over the whole sequence in both cases.
    explanation: >-
      The heads share out a fixed width, so each key shrinks from 64 to 32 components. Every head
      still scores all pairs of tokens, so there are twice as many attention maps. The concatenated
      output is 512 wide either way.

  - id: transformers-order-signal
    kind: text
    difficulty: easy
    tags: [transformers.positional-encoding]
    prompt: >-
      In the original transformer, a pattern of sines and cosines is added to each token embedding
      before the first layer. What is this pattern called?
    answer:
      - positional encoding
      - position encoding
      - positional embedding
      - position embedding
      - sinusoidal positional encoding
      - sinusoidal position encoding
      - sinusoidal positional embedding
      - sinusoidal position embedding
      - sinusoidal encoding
      - sinusoidal embedding
      - absolute positional encoding
      - fixed positional encoding
      - sine-cosine positional encoding
      - positional encoding vector
      - PE
    explanation: >-
      The positional encoding tells the model where each token stands. Attention by itself compares
      contents and takes no account of order. Many later models learn these vectors or encode
      relative positions instead.

  - id: transformers-without-positions
    difficulty: medium
    tags: [transformers.positional-encoding]
    prompt: >-
      A transformer encoder has no positional information and no mask, and dropout is off. It reads
      "dog bites man" and then "man bites dog", one token per word. How do the output vectors
      compare?
    options:
      - right: Each word gets the same vector in both sentences
      - wrong: Each position gets the same vector in both sentences
        note: >-
          The outputs move with the words. The first holds "dog" in one run and "man" in the other.
      - wrong: Only "bites" gets the same vector in both sentences
        note: Staying in place is irrelevant, as the encoder cannot see places.
      - wrong: All three words get one and the same vector
        note: The words have different embeddings and queries, so their outputs differ.
    explanation: >-
      Without positions, an encoder is permutation-equivariant: reorder the inputs and the outputs
      are reordered to match. Each token attends to the same set of keys and values in both
      sentences, so it cannot tell who bit whom.

  - id: transformers-why-many-frequencies
    kind: card
    difficulty: medium
    tags: [transformers.positional-encoding]
    prompt: Why do sinusoidal positional encodings use many different frequencies rather than one?
    answer: >-
      Fast waves tell neighbouring positions apart but soon repeat. Slow waves tell distant
      positions apart. Together they give each position a distinct, bounded code.
    explanation: >-
      The waves work like the hands of a clock. Each sine–cosine pair also turns by a fixed angle
      per step, so a given offset is the same linear map at every position.

  - id: transformers-causal-mask
    difficulty: easy
    tags: [transformers.masking]
    prompt: >-
      A decoder is trained on whole sentences in parallel to predict each next token. How does its
      causal mask usually stop a position from using later ones?
    options:
      - wrong: It sets their scores to 0 before the softmax
        note: Since exp(0) = 1, those positions would still get a positive weight.
      - wrong: It sets their positional encodings to zero
        note: Their content would still be visible through their keys and values.
      - wrong: It leaves their predictions out of the loss
        note: That changes what is scored, not what each position can read.
      - right: It sets their scores to −∞ before the softmax
    explanation: >-
      Scores for later positions are set to −∞ before the softmax, which gives them a weight of
      exactly 0. The remaining weights still sum to 1, and no position can read the token that it
      must predict.

  - id: transformers-longer-sequence
    difficulty: medium
    tags: [transformers.self-attention]
    prompt: >-
      The input to a standard transformer layer grows from 500 tokens to 2000. By what factors do
      the number of attention scores and the layer's number of trainable parameters grow?
    options:
      - right: Scores × 16, parameters × 1
      - wrong: Scores × 4, parameters × 1
        note: Both the queries and the keys are 4 times as many, and each pair has a score.
      - wrong: Scores × 16, parameters × 16
        note: Attention scores are computed from the input. They are not stored parameters.
      - wrong: Scores × 4, parameters × 4
        note: Scores grow with the square of the length, and the same parameters serve every position.
    explanation: >-
      Every token is scored against every token, so 4 times the length gives 16 times the scores.
      The projections and the feed-forward network are shared across positions, so their size does
      not depend on the length.

  - id: transformers-encoder-block
    kind: multi
    difficulty: easy
    tags: [transformers.architecture]
    prompt: Which of these are parts of each encoder block in the original transformer?
    options:
      - wrong: A recurrent hidden state
        note: >-
          The transformer does without recurrence, which lets it process all positions in parallel.
      - right: Multi-head self-attention
      - right: Layer normalisation
      - right: Residual connections
      - right: A position-wise feed-forward network
    explanation: >-
      An encoder block is self-attention followed by a feed-forward network, each with a residual
      connection and layer normalisation. Attention mixes information between tokens, and the
      feed-forward network processes each token separately.

  - id: transformers-score-invariances
    kind: multi
    difficulty: hard
    tags: [transformers.scaled-attention]
    prompt: >-
      One attention head computes $o_i = \sum_j a_{ij} v_j$, where $a_{ij}$ is the softmax over $j$
      of $q_i^\top k_j / \sqrt{d}$. Let $c$ be a fixed non-zero vector and $R$ an orthogonal matrix.
      Which changes are sure to leave every output $o_i$ the same?
    options:
      - right: Doubling every query and halving every key
      - wrong: Adding c to every query
        note: This adds c·k to each score, which differs from key to key.
      - wrong: Adding c to every value
        note: The weights sum to 1, so every output moves by c.
      - right: Multiplying every query and every key by R
      - right: Adding c to every key
    explanation: >-
      A shift of all the keys adds the same q·c to every score in a row, and softmax ignores that.
      The other two changes keep each dot product. This is why a bias in the key projection has no
      effect here.

  - id: transformers-attention-dilution
    kind: number
    difficulty: hard
    tags: [transformers.scaled-attention]
    prompt: >-
      In one attention head of dimension $d = 16$, every query and key has length at most
      $2\sqrt{2}$, and the scores are $q^\top k / \sqrt{d}$. A query attends over 101 keys. What is
      the largest softmax weight that any one key can receive? Give two decimals.
    answer: '0.35'
    tolerance: 0.006
    explanation: >-
      The scores lie between −2 and 2, so the best case is one key at 2 and a hundred at −2. Its
      weight is e⁴/(e⁴ + 100) ≈ 0.35. With bounded scores, attention must spread out as the sequence
      grows.

  - id: transformers-score-rank
    kind: multi
    difficulty: hard
    tags: [transformers.multi-head]
    prompt: >-
      A head has model width 64 and head size 8. For 100 tokens, stacked as the rows of $X$, its
      score matrix is $S = X W_Q W_K^\top X^\top$, where $W_Q$ and $W_K$ are $64 \times 8$. Its
      attention matrix $A$ is the row-wise softmax of $S$, with no mask. Which statements are true?
    options:
      - wrong: Each column of A sums to 1
        note: The softmax normalises rows. Many queries can favour the same key.
      - right: A can have rank above 8
      - right: A has 1 as an eigenvalue
      - right: S has rank at most 8
      - wrong: S must be symmetric
        note: The query and key projections differ, so token i can favour j without j favouring i.
    explanation: >-
      S factors through 8 dimensions, but the exponential acts entry by entry and can raise the
      rank. Every row of A sums to 1, so the vector of ones is an eigenvector with eigenvalue 1.

  - id: transformers-rotary-offset
    kind: number
    difficulty: medium
    tags: [transformers.positional-encoding]
    prompt: >-
      A head of dimension 2 uses rotary positions: a query or key at position $m$ is rotated
      anticlockwise by $m\theta$, with $\theta = 30^\circ$. Before rotation, a query is $(2, 0)$ and
      a key is $(0, 3)$. The query is at position 7 and the key at position 5. What is their dot
      product after rotation? Give two decimals.
    answer: '5.20'
    tolerance: 0.006
    explanation: >-
      The query points at 210° and the key at 90° + 150° = 240°, so the product is 6 cos 30° ≈ 5.20.
      Moving both tokens by the same amount would turn both vectors alike. The score depends on the
      offset between the positions, with its sign.

  - id: transformers-sinusoid-properties
    kind: multi
    difficulty: hard
    tags: [transformers.positional-encoding]
    prompt: >-
      Position $t$ is encoded as the vector $p_t$ made of the pairs $(\sin \omega_i t, \cos \omega_i
      t)$, for fixed frequencies $\omega_1, \ldots, \omega_m$. Which statements hold for all
      positions $t$ and offsets $k$, whatever the frequencies?
    options:
      - wrong: $p_t^\top p_{t+k}$ falls steadily as k grows from 0
        note: It is a sum of cosines, which can rise again.
      - right: $p_t^\top p_{t+k} = p_t^\top p_{t-k}$
      - wrong: $p_{t+k} = p_t + p_k$
        note: Every encoding has the same length, √m, and at t = k this would double it.
      - right: $p_{t+k} = M_k p_t$ for a matrix $M_k$ that does not depend on t
      - right: $p_t^\top p_{t+k}$ does not depend on t
    explanation: >-
      The dot product is the sum of cos(ωk) over the frequencies, which is even in k and free of t.
      A shift rotates each pair by a fixed angle, which is a linear map.

  - id: transformers-causal-mask-gives-order
    difficulty: hard
    tags: [transformers.positional-encoding]
    prompt: >-
      A transformer has causal self-attention, in which each token sees itself and earlier tokens.
      It has no positional encoding and no dropout. It reads the distinct tokens $(a, b, c)$, and
      then $(b, a, c)$. For generic weights, when is the output at the last position the same for
      both inputs?
    options:
      - wrong: With any number of layers
        note: >-
          After one layer the earlier tokens have seen different prefixes, so their vectors differ.
      - wrong: Never, whatever the number of layers
        note: >-
          The mask hides nothing from the last token, so its first layer cannot tell the orders
          apart.
      - wrong: With two layers, but not with one
        note: A single layer sees the same query and the same set of keys and values in both cases.
      - right: With one layer, but not with two
    explanation: >-
      In the first layer, c attends over the same set of embeddings either way. But a has seen b in
      one order and not in the other, so the second layer gets different keys and values. A causal
      mask leaks order.

  - id: transformers-block-parameters
    kind: number
    difficulty: medium
    tags: [transformers.multi-head]
    prompt: >-
      A transformer block has model width $d$. Its attention has query, key, value and output
      projections, with 8 heads of size $d/8$. Its feed-forward part maps $d \to 4d \to d$. You let
      all 8 heads share a single key head and a single value head, each of size $d/8$. Ignoring
      biases and normalisation, the block now has $c \cdot d^2$ weights. What is $c$? Give two
      decimals.
    answer: '10.25'
    tolerance: 0.005
    explanation: >-
      The query and output projections keep d² each, while the key and value projections shrink to
      d²/8 each. The feed-forward part has 8d². The total falls from 12d² to 10.25d².

  - id: transformers-quadratic-crossover
    kind: number
    difficulty: medium
    tags: [transformers.scaled-attention, transformers.multi-head]
    prompt: >-
      A transformer block of width $d = 512$ reads $n$ tokens with no mask. Count the
      multiplications in its matrix products: the four $d \times d$ attention projections, the
      scores $QK^\top$, the weighted sum of values, and a feed-forward part $d \to 4d \to d$. It has
      8 heads of size 64. At what $n$ do the scores and the weighted sum together cost as much as
      all the rest?
    answer: '3072'
    explanation: >-
      The scores and the weighted sum cost n²d each over all the heads, and the rest costs 4nd² +
      8nd². They are equal when 2n²d = 12nd², at n = 6d. For shorter inputs the quadratic part is
      the smaller one.

  - id: transformers-window-reach
    kind: number
    difficulty: medium
    tags: [transformers.scaled-attention]
    prompt: >-
      A decoder has 6 layers of causal sliding-window attention. In each, position $i$ attends to
      the 128 positions $i - 127, \ldots, i$, and all its other operations act on one position at a
      time. Far into a long sequence, how many input tokens can affect the final output at one
      position, counting its own?
    answer: '763'
    explanation: >-
      Each layer reaches 127 positions further back, so six layers reach 762. With the position
      itself, that is 763 tokens. Depth widens the reach, as it does for stacked convolutions.

  - id: transformers-softmax-gradient
    difficulty: hard
    tags: [transformers.scaled-attention]
    prompt: >-
      A query attends to three keys, with the scaled scores $s = (\ln 2, 0, 0)$ and the scalar
      values $v = (1, 4, 10)$. The output is $o = \sum_j a_j v_j$, where $a$ is the softmax of $s$.
      What is the gradient of $o$ with respect to $(s_1, s_2, s_3)$?
    options:
      - wrong: (−3, 0, 6)
        note: These are the differences vⱼ − o, each of which must be multiplied by its weight.
      - wrong: (0.25, 0.75, 1.875)
        note: >-
          This keeps the diagonal terms aⱼ(1 − aⱼ)vⱼ of the softmax derivative, and drops the rest.
      - wrong: (0.5, 1, 2.5)
        note: These are the terms aⱼvⱼ. Raising one score also lowers the other weights.
      - right: (−1.5, 0, 1.5)
    explanation: >-
      The weights are (0.5, 0.25, 0.25) and the output is 4, and each derivative is aⱼ(vⱼ − o). A
      score has no effect when its value equals the current output. The entries sum to 0, as a
      common shift changes nothing.

  - id: transformers-merge-two-blocks
    kind: number
    difficulty: hard
    tags: [transformers.scaled-attention]
    prompt: >-
      Attention for one query is computed over two blocks of keys separately. Each block reports its
      largest score $m$, the sum $\ell = \sum_j e^{s_j - m}$, and its own softmax-weighted mean $o$
      of scalar values. Block 1 has $m = 0$, $\ell = 6$ and $o = 10$. Block 2 has $m = \ln 3$, $\ell
      = 3$ and $o = 5$. What is the attention output over all the keys? Give one decimal.
    answer: '7.0'
    tolerance: 0.05
    explanation: >-
      A block's share of the softmax is in proportion to ℓ·exp(m), which is 6 for the first and 9
      for the second. The output is (6 × 10 + 9 × 5)/15 = 7. Exact attention can thus be computed
      without storing all the scores.

  - id: transformers-duplicate-tokens
    kind: multi
    difficulty: hard
    tags: [transformers.scaled-attention, transformers.positional-encoding]
    prompt: >-
      A transformer encoder has no positional information, no mask and no dropout. For the input
      $(x, y)$, its output at token $x$ is $z$. For which inputs is the output at each copy of $x$
      sure to be $z$ as well?
    options:
      - wrong: (x, x)
        note: With no y to attend to, the weighted mean of the values changes.
      - wrong: (x, y, y)
        note: The token y now has twice the weight relative to x.
      - right: (y, x, y, x, x, y)
      - right: (x, x, y, y)
      - right: (y, x)
    explanation: >-
      Softmax attention is a weighted mean, so it depends on the proportions of the tokens and not
      on their order or their number. Repeating every token equally often multiplies its numerator
      and denominator alike, in every layer.

  - id: transformers-cross-attention-shape
    difficulty: medium
    tags: [transformers.scaled-attention, transformers.multi-head]
    prompt: >-
      An encoder–decoder transformer translates a source of 30 tokens into a target of 12 tokens.
      Its width is 256, with 4 heads. In one head of the decoder's cross-attention, what is the
      shape of the matrix of attention weights, with one row per query, and is a causal mask applied
      to it?
    options:
      - right: 12 × 30, with no causal mask
      - wrong: 30 × 30, with no causal mask
        note: That describes the encoder's self-attention.
      - wrong: 30 × 12, with a causal mask
        note: The queries come from the target, and the whole source is known from the start.
      - wrong: 12 × 12, with a causal mask
        note: That describes the decoder's self-attention.
    explanation: >-
      The queries come from the 12 target positions, and the keys and values from the 30 encoder
      outputs. The source is given in full, so seeing all of it reveals no future target token.

  - id: transformers-uniform-causal-attention
    kind: number
    difficulty: medium
    tags: [transformers.scaled-attention]
    prompt: |-
      All the attention scores are equal before masking. What number is printed?

      ```python
      s = np.zeros((3, 3))
      s[np.triu_indices(3, k=1)] = -np.inf
      a = np.exp(s)
      a /= a.sum(axis=1, keepdims=True)
      out = a @ [6, 0, 3]
      print(out.sum().round(2))
      ```
    answer: 12
    explanation: >-
      The mask gives later positions zero weight, so each output is the mean of the values so far: 6
      + 6/2 + 9/3 = 12. Without the mask, all three outputs would be 3.

  - id: transformers-shape-of-the-scores
    difficulty: medium
    tags: [transformers.multi-head]
    prompt: |-
      `q` and `k` have the shape (batch, tokens, width). Which shape do the scores have?

      ```python
      q = k = np.ones((2, 10, 64))
      def heads(t):
          t = t.reshape(2, 10, 4, -1)
          return t.swapaxes(1, 2)
      s = heads(q) @ heads(k).swapaxes(2, 3)
      print(s.shape)
      ```
    options:
      - wrong: '`(2, 4, 10, 16)`'
        note: That is the shape of each head's queries, before the product.
      - right: '`(2, 4, 10, 10)`'
      - wrong: '`(2, 10, 4, 4)`'
        note: That would compare heads with each other, as happens without the first swap.
      - wrong: '`(2, 4, 16, 16)`'
        note: The product sums over each head's 16 features, so they leave the shape.
    explanation: >-
      Each of the 4 heads compares 10 queries with 10 keys, summing over its 16 features. The scores
      therefore grow with the square of the number of tokens.

  - id: transformers-output-from-the-map
    kind: number
    difficulty: medium
    tags: [transformers.scaled-attention]
    prompt: >-
      In this attention head, the tokens "the", "cat", "sat" and "down" have the scalar values 2, 4,
      10 and −5. What is the output for "cat"? Give one decimal.

      ![A grid of attention weights for the tokens the, cat, sat and down](figures/attention.png)
    answer: 5.9
    tolerance: 0.05
    explanation: >-
      The output is the query's row of weights times the values: 0.1 × 2 + 0.3 × 4 + 0.5 × 10 − 0.1
      × 5 = 5.9. Each row sums to 1. A column shows how much attention a token receives, and need
      not sum to 1.

  - id: transformers-mask-the-map
    kind: number
    difficulty: hard
    tags: [transformers.scaled-attention]
    prompt: >-
      These weights were computed with no mask, and the values in token order are 2, 4, 10 and −5.
      If a causal mask were applied to the same scores before the softmax, what would the output at
      "sat" be? Give one decimal.

      ![A grid of attention weights for the tokens the, cat, sat and down](figures/attention.png)
    answer: 4.5
    tolerance: 0.05
    explanation: >-
      Masking removes "down" and keeps the ratios of the other weights, so the output is (0.1 × 2 +
      0.6 × 4 + 0.1 × 10)/0.8 = 4.5. The softmax renormalises over the positions that remain.
      Zeroing the weight after the softmax would give 3.6.

  - id: transformers-spot-the-decoder-mask
    difficulty: easy
    tags: [transformers.scaled-attention]
    prompt: >-
      A filled cell means that the query may attend to the key. Which mask suits a model trained to
      predict the next token from left to right?

      ![Four square grids, P to S, with different cells filled](figures/attention-masks.png)
    options:
      - wrong: Mask P
        note: Each position sees itself and what follows, which includes the token to be predicted.
      - wrong: Mask Q
        note: This local window includes the next position, so it gives the target away.
      - wrong: Mask R
        note: Hiding only the position itself leaves every later token in view.
      - right: Mask S
    explanation: >-
      Each position may see itself and earlier positions only, which fills the lower triangle. All
      positions can then be trained at once without any of them seeing its own target.
