topic: embeddings
name: Embeddings and self-supervision
area: Neural networks
aliases:
  - embedding
  - word embeddings
  - word2vec
  - skip-gram
  - self-supervised learning
  - self-supervised
  - contrastive learning
  - representation learning
  - infonce
  - triplet loss
questions:
  - id: embeddings-lookup
    difficulty: easy
    tags: [embeddings.lookup]
    prompt: An embedding layer looks up row i of a matrix E. Which operation gives the same result?
    options:
      - wrong: Applying a softmax to column i of E
        note: A lookup returns a row, with no normalising.
      - wrong: Multiplying every entry of E by the integer i
        note: An id is a label, and its size means nothing.
      - right: Multiplying the one-hot row vector for i by E
      - wrong: Taking the mean of the first i rows of E
        note: A lookup involves one row and ignores the others.
    explanation: >-
      A one-hot vector times a matrix selects one row. An embedding layer is thus a linear layer on
      one-hot inputs, computed cheaply.

  - id: embeddings-rows-with-gradient
    kind: number
    difficulty: medium
    tags: [embeddings.lookup]
    prompt: >-
      An embedding table has 1000 rows of size 16, and is used for input lookup alone. A batch holds
      the token ids 7, 3, 7, 42, 3 and 7. With no regulariser, at most how many of the table's
      entries get a non-zero gradient?
    answer: 48
    explanation: >-
      Three distinct rows are looked up, so at most 3 × 16 = 48 entries get a gradient. Repeats of
      an id add their gradients into the same row.

  - id: embeddings-versus-one-hot
    difficulty: easy
    tags: [embeddings.lookup]
    prompt: What can learnt word embeddings express that one-hot vectors cannot?
    options:
      - wrong: That two words are different words
        note: One-hot vectors already tell all words apart.
      - wrong: Which words belong to the vocabulary
        note: Each has one entry for every word in the vocabulary.
      - right: That some words are more alike than others
      - wrong: The order of the words in a sentence
        note: A word's embedding is the same wherever it stands.
    explanation: >-
      All pairs of distinct one-hot vectors are equally far apart. Embeddings can put related words
      close together, so what is learnt about one carries over.

  - id: embeddings-skip-gram-task
    difficulty: easy
    tags: [embeddings.word-vectors]
    prompt: What is the skip-gram model trained to predict?
    options:
      - right: Nearby words, from the centre word
      - wrong: The centre word, from its neighbours
        note: That is the continuous bag-of-words model.
      - wrong: The topic of a document, from its title
        note: It works on small windows of running text.
      - wrong: A word's part of speech, from its spelling
        note: It uses neither labels nor spelling.
    explanation: >-
      Skip-gram uses each word to predict the words in a window around it. Words found in similar
      contexts end up with similar vectors.

  - id: embeddings-skip-gram-pairs
    kind: number
    difficulty: medium
    tags: [embeddings.word-vectors]
    variables:
      n: 6..14
      w: 2..4
    prompt: >-
      Skip-gram reads one sentence of <<n>> tokens, with a fixed window of <<w>> tokens on each side
      and no subsampling. How many (centre, context) training pairs does it make?
    answer: <<2*w*n - w*(w + 1)>>
    explanation: >-
      There are <<2*w*n - w*(w + 1)>> pairs. Full windows would give <<2*w>> × <<n>> = <<2*w*n>>,
      but each end of the sentence loses <<w*(w + 1)/2>> of them.

  - id: embeddings-negative-sampling
    difficulty: medium
    tags: [embeddings.word-vectors]
    prompt: Which cost does negative sampling avoid when training word vectors?
    options:
      - wrong: Computing dot products between vectors
        note: Each sampled pair is still scored by a dot product.
      - right: Normalising over the whole vocabulary for each pair
      - wrong: Storing a vector for each word of the vocabulary
        note: The tables are as large as before.
      - wrong: Sliding a window over each sentence of the corpus
        note: The positive pairs still come from those windows.
    explanation: >-
      It replaces the full softmax by a few binary decisions between a true context word and random
      ones. The cost per pair no longer grows with the vocabulary.

  - id: embeddings-shifted-pmi
    kind: number
    difficulty: hard
    tags: [embeddings.word-vectors]
    prompt: >-
      For a word $w$ and context $c$, skip-gram with $k$ negative samples maximises $P(w,c) \ln
      \sigma(s) + k P(w) P(c) \ln \sigma(-s)$, where $s$ is the dot product of their vectors.
      Suppose that $s$ can be chosen freely, $P(w,c) = 0.002$, $P(w) = 0.01$, $P(c) = 0.02$ and $k =
      5$. What is the best $s$, to two decimals?
    answer: 0.69
    tolerance: 0.01
    explanation: >-
      Setting the derivative to zero gives exp(s) = P(w,c)/(kP(w)P(c)) = 2, so s = ln 2 ≈ 0.69. In
      general s is the pointwise mutual information minus ln k, so the method implicitly factorises
      that matrix.

  - id: embeddings-antonyms
    difficulty: medium
    tags: [embeddings.word-vectors]
    prompt: Why do "hot" and "cold" often get very similar word vectors?
    options:
      - right: They occur in similar contexts
      - wrong: They are about equally frequent
        note: Words of equal frequency can have unrelated vectors.
      - wrong: Cosine similarity ignores signs
        note: Opposite vectors have a cosine of −1.
      - wrong: They are of almost the same length
        note: A word-level model never sees the letters.
    explanation: >-
      Word vectors reflect the company that a word keeps, and opposites fit the same slots in a
      sentence. Closeness means related use, which need not be the same meaning.

  - id: embeddings-contextual
    difficulty: easy
    tags: [embeddings.word-vectors]
    prompt: How does a contextual embedding of "bank" differ from a static one?
    options:
      - wrong: It is looked up in a dictionary of senses
        note: No list of senses is used. A network computes the vector.
      - right: It changes with the surrounding sentence
      - wrong: It needs no training on text
        note: It comes from a trained encoder.
      - wrong: It has one dimension for each meaning
        note: Its size is fixed, and the same for all words.
    explanation: >-
      A contextual model computes each token's vector from the whole input. A static table gives a
      river bank and a savings bank the same vector.

  - id: embeddings-unit-distance
    kind: number
    difficulty: medium
    tags: [embeddings.similarity]
    prompt: >-
      Two embeddings have length 1 and cosine similarity 0.68. What is the Euclidean distance
      between them?
    answer: 0.8
    tolerance: 0.005
    explanation: >-
      For unit vectors the squared distance is 2 − 2 cos θ = 0.64, so the distance is 0.8. Ranking
      unit vectors by distance or by cosine therefore gives the same order.

  - id: embeddings-not-identifiable
    kind: multi
    difficulty: hard
    tags: [embeddings.similarity]
    prompt: >-
      A model's loss depends on word vectors $u_i$ and context vectors $v_j$ through the products
      $u_i^\top v_j$ alone. For any invertible matrix $A$, replace every $u_i$ by $A u_i$ and every
      $v_j$ by $(A^{-1})^\top v_j$. Which of these are sure to be unchanged?
    options:
      - right: The value of the loss
      - right: Any exact analogy u₁ − u₂ = u₃ − u₄
      - wrong: The cosine similarity of u₁ and u₂
        note: A can stretch one direction more than another, which changes angles.
      - wrong: Which word vector is nearest to u₁
        note: Distances change unevenly under a general A, so neighbours can swap.
    explanation: >-
      The two matrices cancel in each word–context product, and a linear map keeps linear relations.
      Angles and distances among the word vectors are not fixed by this loss, so they depend on
      regularisation and on how training went.

  - id: embeddings-labels-from-data
    kind: text
    difficulty: easy
    tags: [embeddings.pretext]
    prompt: >-
      A model is trained on targets made automatically from unlabelled data, such as hidden parts of
      its own input. What is this kind of learning called?
    answer:
      - self-supervised learning
      - self-supervised
      - self-supervision
      - SSL
      - self-supervised pre-training
      - self-supervised pretraining
      - self-supervised training
    explanation: >-
      Self-supervised learning makes a prediction task out of the raw data. The task is a means to
      representations that transfer to other tasks.

  - id: embeddings-linear-probe
    difficulty: medium
    tags: [embeddings.pretext]
    prompt: How is a pre-trained encoder evaluated with a linear probe?
    options:
      - wrong: It is fine-tuned with a linearly falling learning rate
        note: That would measure it as a starting point, not as a set of features.
      - wrong: Its activations are removed, and the linear model left is tested
        note: The encoder is left exactly as it is.
      - right: It is frozen, and only a linear classifier on its outputs is trained
      - wrong: Its loss on the pre-training task is fitted with a straight line
        note: A probe uses the labels of a downstream task.
    explanation: >-
      A linear probe tests whether the classes are linearly separable in the frozen representation.
      The probe is too simple to build good features of its own.

  - id: embeddings-high-mask-ratio
    difficulty: medium
    tags: [embeddings.pretext]
    prompt: >-
      Masked image models often hide about three quarters of the patches, far more than the share of
      tokens hidden in text. Why?
    options:
      - wrong: Pixels are less redundant than words are
        note: They are more redundant, which is the reason.
      - wrong: An encoder cannot attend to a whole image
        note: The same encoder reads whole images afterwards.
      - wrong: Most patches in a photograph have wrong labels
        note: The targets come from the image itself, and no labels are used.
      - right: A few missing patches are easy to fill in from their neighbours
    explanation: >-
      Images are so redundant that light masking can be solved by local interpolation. Heavy masking
      forces the model to learn about objects and layout.

  - id: embeddings-positive-pair
    difficulty: easy
    tags: [embeddings.contrastive]
    prompt: In contrastive learning on unlabelled images, what usually forms a positive pair?
    options:
      - wrong: Two images drawn into the same batch
        note: Those usually serve as negatives.
      - wrong: An image and a sample of pure noise
        note: They share no content to be learnt.
      - right: Two augmented views of one image
      - wrong: Two images with the same class label
        note: No class labels are available.
    explanation: >-
      Two random augmentations of the same image are pulled together, and other images are pushed
      away. The representation learns to ignore what the augmentations change.

  - id: embeddings-info-nce
    kind: number
    difficulty: medium
    tags: [embeddings.contrastive]
    variables:
      p: [0.6, 0.8, 0.9]
      q: [0.1, 0.2, 0.4]
      t: [0.2, 0.25, 0.5]
      k: [3, 7, 15]
    prompt: >-
      An anchor has similarity <<p>> to its positive and <<q>> to each of <<k>> negatives. The
      InfoNCE loss is the cross-entropy of picking the positive, from a softmax over the
      similarities divided by the temperature <<t>>. What is the loss in nats, to two decimals?
    answer: <<ln(1 + k*exp((q - p)/t)):2>>
    tolerance: 0.01
    explanation: >-
      The loss is ln(1 + <<k>> exp(−<<(p - q)/t>>)) = <<ln(1 + k*exp((q - p)/t)):2>>. Each
      negative's logit lies (<<p>> − <<q>>)/<<t>> below that of the positive.

  - id: embeddings-hard-negative-gradient
    difficulty: medium
    tags: [embeddings.contrastive]
    prompt: >-
      An anchor has similarity $s_0$ to its positive and $s_1, \ldots, s_K$ to its negatives. The
      loss is $L = -s_0/\tau + \ln \sum_{j=0}^{K} \exp(s_j/\tau)$. Two negatives have $s_1 = 0.7$
      and $s_2 = 0.3$. At $\tau = 0.4$, $\partial L/\partial s_1$ is $r$ times $\partial L/\partial
      s_2$. What does that ratio become at $\tau = 0.1$?
    options:
      - wrong: r
        note: The temperature also sits inside the exponentials.
      - right: r⁴
      - wrong: r/4
        note: A lower temperature widens the gap between the two.
      - wrong: 4r
        note: The factor 1/τ in front is common to both gradients, and cancels.
    explanation: >-
      Each negative's gradient is its softmax weight over τ, so the ratio is exp((s₁ − s₂)/τ). That
      goes from e to e⁴. A low temperature concentrates the push on the hardest negatives.

  - id: embeddings-collapsed-loss
    difficulty: hard
    tags: [embeddings.contrastive]
    prompt: >-
      A batch has $N = 64$ images, each in two views. Each of the $2N$ views is an anchor, whose
      loss is $-\ln(e^{s_+/\tau} / \sum_j e^{s_j/\tau})$. Here $s$ is cosine similarity, $s_+$ is
      that of the anchor's other view, and $j$ runs over all views but the anchor. The logged mean
      loss is stuck at 4.844, with $\tau = 0.1$. Which state of the encoder gives this value?
    options:
      - wrong: It makes each view the opposite of its partner
        note: The positive then has the lowest logit, and the loss is above 10.
      - wrong: It matches each pair, in two opposite clusters of 32 images
        note: Each anchor then ties with 63 views, giving about ln 63 = 4.14.
      - right: It maps every view to the same unit vector
      - wrong: It matches each pair, and makes different images orthogonal
        note: That gives ln(1 + 126 exp(−10)), which is below 0.01.
    explanation: >-
      The value is ln 127, the loss of a uniform guess among 2N − 1 candidates. A collapsed encoder
      makes all similarities equal, so the temperature cancels.

  - id: embeddings-why-negatives
    difficulty: medium
    tags: [embeddings.contrastive]
    prompt: >-
      An encoder is trained with no other device than minimising the distance between the embeddings
      of two views of each input. What is the trouble with this objective?
    options:
      - wrong: It has no gradient at the start
        note: The views differ at first, so there is a gradient.
      - wrong: It pushes the embeddings to infinity
        note: Shrinking them is what lowers the distance.
      - wrong: It needs a class label for each pair
        note: The pairs come from augmentation.
      - right: A constant output minimises it
    explanation: >-
      Mapping everything to one point gives zero loss and a useless representation. Negatives,
      variance penalties or asymmetric designs are used to prevent this collapse.

  - id: embeddings-triplet-range
    difficulty: medium
    tags: [embeddings.similarity]
    prompt: >-
      The triplet loss is $\max(0, \|a - p\|^2 - \|a - n\|^2 + m)$, for an anchor $a$, a positive
      $p$ and a negative $n$, all of unit length. A triplet is semi-hard if the negative is further
      from the anchor than the positive is, yet the loss is above 0. With $m = 0.4$ and $a^\top p =
      0.7$, which $a^\top n$ makes it semi-hard?
    options:
      - right: '0.6'
      - wrong: '0.4'
        note: >-
          This would do if the margin applied to cosines, but squared distances change twice as
          fast.
      - wrong: '0.8'
        note: The negative is then nearer than the positive, which makes it hard.
      - wrong: '0.2'
        note: The margin is met with room to spare, so the loss is 0.
    explanation: >-
      For unit vectors the squared distance is 2 − 2 cos θ, so the loss is max(0, 2(a·n − 0.7) +
      0.4). It is positive for a·n above 0.5, and the negative is the further one for a·n below 0.7.

  - id: embeddings-zero-shot
    kind: card
    difficulty: medium
    tags: [embeddings.contrastive]
    prompt: >-
      An image encoder and a text encoder were trained contrastively on captioned images. How can
      they classify images into new classes with no further training?
    answer: >-
      Embed a short caption for each class, embed the image, and choose the class whose caption is
      most similar to it.
    explanation: >-
      The caption embeddings serve as the weights of a linear classifier. The wording of the
      captions affects the accuracy.
