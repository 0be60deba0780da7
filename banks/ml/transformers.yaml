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
    difficulty: hard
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
    difficulty: hard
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
    difficulty: hard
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
    difficulty: hard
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
    difficulty: medium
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
