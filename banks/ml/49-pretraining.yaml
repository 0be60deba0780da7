topic: pretraining
name: Tokenisation and pre-training
area: Language models
aliases:
  - llm
  - llms
  - large language models
  - nlp
  - tokenisation
  - tokenization
  - tokeniser
  - tokenizer
  - bpe
  - byte pair encoding
  - perplexity
  - scaling laws
  - masked language modelling
  - bert
  - gpt
questions:
  - id: pretraining-why-subwords
    difficulty: easy
    tags: [pretraining.tokens]
    prompt: Why do language models usually split text into subwords rather than whole words?
    options:
      - wrong: Sequences become shorter than they are with whole words
        note: Splitting words makes sequences longer.
      - wrong: Each token is then sure to be a unit of meaning
        note: The pieces come from frequency, and often cut across morphemes.
      - wrong: The model then needs no embedding table
        note: Each subword has its own embedding.
      - right: A fixed vocabulary can then spell rare and unseen words
    explanation: >-
      Common words stay whole, and rare ones are built from smaller pieces. This is a compromise
      between huge word vocabularies and very long character sequences.

  - id: pretraining-merge-algorithm
    kind: text
    difficulty: easy
    tags: [pretraining.bpe]
    prompt: >-
      Which tokenisation algorithm builds its vocabulary by repeatedly merging the most frequent
      pair of adjacent symbols?
    answer:
      - byte-pair encoding
      - BPE
      - byte pair
      - bytepair encoding
      - byte-pair encoding (BPE)
      - byte-level BPE
      - byte-level byte-pair encoding
      - BPE tokenisation
      - BPE tokenization
      - BPE tokeniser
      - BPE tokenizer
      - byte-pair encoding algorithm
      - BPE algorithm
    explanation: >-
      Byte-pair encoding starts from characters or bytes and adds one token per merge. New text is
      encoded by replaying the merges in order.

  - id: pretraining-second-merge
    difficulty: medium
    tags: [pretraining.bpe]
    prompt: >-
      A corpus holds the word "abc" 5 times, "bcd" 4 times, "ab" 3 times and "cd" 2 times. Byte-pair
      encoding starts from single letters, has no end-of-word symbol and never merges across words.
      At each step it merges the adjacent pair with the highest count in the corpus as it then
      stands. Which token does the second merge create?
    options:
      - wrong: bcd
        note: The pair (bc, d) occurs 4 times, one fewer than the winner.
      - wrong: cd
        note: It starts with a count of 6, but only 2 remain after the first merge.
      - right: abc
      - wrong: ab
        note: It starts with a count of 8, but the first merge takes its b in five of them.
    explanation: >-
      The first merge is (b, c), with a count of 9, and the second is (a, bc), with 5. After the
      first, the other counts are 4 for (bc, d), 3 for (a, b) and 2 for (c, d). Counts must be taken
      afresh after each merge.

  - id: pretraining-merges-needed
    kind: number
    difficulty: medium
    tags: [pretraining.bpe]
    prompt: >-
      A byte-level BPE tokeniser has 10000 tokens in all: every single byte, 4 special tokens, and
      one token for each learnt merge. How many merges did it learn?
    answer: 9740
    explanation: >-
      There are 256 possible bytes, so it learnt 10000 − 256 − 4 = 9740 merges. Because every byte
      is a token, no text needs an unknown-word token.

  - id: pretraining-larger-vocabulary
    kind: multi
    difficulty: medium
    tags: [pretraining.tokens]
    prompt: >-
      A BPE vocabulary is grown from 8000 to 64000 tokens by further merges, and the model's width
      stays the same. What follows?
    options:
      - wrong: Each attention layer has more parameters
        note: Its projections depend on the width, not on the vocabulary.
      - right: The embedding table has more parameters
      - right: Typical text takes fewer tokens
      - wrong: The softmax over the next token gets cheaper
        note: It has eight times as many logits to compute.
    explanation: >-
      More merges give longer tokens and shorter sequences, at the price of larger input and output
      tables. The added tokens are also rarer, so each is seen less in training.

  - id: pretraining-counting-letters
    difficulty: medium
    tags: [pretraining.tokens]
    prompt: >-
      A fluent subword language model miscounts the letters in a common word. Which feature of its
      input makes this task awkward?
    options:
      - right: It receives ids for chunks of text, not separate letters
      - wrong: Common words are removed as stop words
        note: Language models keep such words.
      - wrong: The letters of a word arrive in a random order
        note: Tokens keep their order, and nothing is shuffled.
      - wrong: The tokeniser throws away repeated letters
        note: The text can be rebuilt from the tokens, repeats included.
    explanation: >-
      A common word is often one token, whose id says nothing about its spelling. The model has to
      learn each token's letters indirectly.

  - id: pretraining-unequal-languages
    difficulty: medium
    tags: [pretraining.tokens]
    prompt: >-
      A byte-level BPE tokeniser was trained mostly on English. What typically happens to text in a
      script that was rare in its corpus?
    options:
      - wrong: It merges into a single token per sentence
        note: Long tokens are learnt for frequent strings, not for rare ones.
      - right: Each word takes many more tokens
      - wrong: It is translated into English first
        note: A tokeniser only segments text.
      - wrong: It turns into unknown-word tokens
        note: Single bytes are always available as a fallback.
    explanation: >-
      Few merges were learnt for that script, so it falls back on short pieces or single bytes. The
      same content then costs more computation and more of the context window.

  - id: pretraining-causal-objective
    difficulty: easy
    tags: [pretraining.objectives]
    prompt: What is a causal language model trained to predict at each position?
    options:
      - wrong: A hidden token, given those on both sides
        note: That is masked language modelling.
      - right: The next token, given only the earlier ones
      - wrong: A human's rating of the text so far
        note: Pre-training uses raw text, with no ratings.
      - wrong: The event that caused the one described
        note: Causal here refers to the left-to-right order.
    explanation: >-
      A causal model minimises the cross-entropy of each token given its prefix. By the chain rule,
      this maximises the likelihood of the whole text.

  - id: pretraining-masked-objective
    difficulty: easy
    tags: [pretraining.objectives]
    prompt: What can a masked language model use to predict a token that a causal one cannot?
    options:
      - wrong: The positions of the other tokens
        note: Both kinds have positional information.
      - wrong: The words that precede it
        note: Both kinds use those.
      - wrong: A label for the document's topic
        note: Neither objective uses labels.
      - right: The words that follow it
    explanation: >-
      A masked model sees the context on both sides of a hidden token. That suits encoding a text,
      but gives no direct way to write one from left to right.

  - id: pretraining-signals-per-pass
    difficulty: medium
    tags: [pretraining.objectives]
    prompt: >-
      A causal transformer is trained on one sequence of 512 tokens, with no start or end token
      added. How many next-token predictions can one forward pass score against this sequence?
    options:
      - wrong: '256'
        note: The sequence is not divided into a prompt half and a target half.
      - wrong: '77'
        note: That is about 15%, a share typical of masked language modelling.
      - wrong: '1'
        note: The causal mask lets every position make its own prediction in the same pass.
      - right: '511'
    explanation: >-
      Every token but the first is a target, which gives 511 predictions. The mask stops each
      position from seeing its own target, so all are trained in parallel.

  - id: pretraining-unshifted-labels
    kind: multi
    difficulty: medium
    tags: [pretraining.objectives]
    prompt: >-
      A new causal language model's loss falls almost to zero within minutes on a huge, varied
      corpus, on held-out text too. Its generated text is nonsense. Which bugs would explain this?
    options:
      - wrong: The learning rate is far too low
        note: The loss would then fall slowly.
      - right: The targets were not shifted by one position
      - right: The causal mask was left out
      - wrong: The documents were shuffled before batching
        note: That is normal, and reveals no targets.
    explanation: >-
      Real text is not that predictable, so the model must be seeing its targets. Either bug lets it
      learn to copy a token from its input.

  - id: pretraining-perplexity-meaning
    kind: text
    difficulty: easy
    tags: [pretraining.perplexity]
    prompt: What is the name for the exponential of a language model's mean cross-entropy per token?
    answer:
      - perplexity
      - PPL
      - per-token perplexity
      - perplexity score
      - token perplexity
    explanation: >-
      Perplexity is the effective number of equally likely choices at each step. Lower is better,
      and 1 means that the text was predicted with certainty.

  - id: pretraining-perplexity-of-three
    kind: number
    difficulty: medium
    tags: [pretraining.perplexity]
    variables:
      a: [0.5, 0.8, 0.4]
      b: [0.1, 0.2, 0.25]
      c: [0.01, 0.02, 0.05]
    prompt: >-
      A model gives the three tokens of a text the probabilities <<a>>, <<b>> and <<c>>, each given
      the ones before. What is its perplexity on this text, to one decimal?
    answer: <<(a*b*c)^(-1/3):1>>
    tolerance: 0.1
    explanation: >-
      Perplexity is the reciprocal of the geometric mean of the probabilities, here
      <<(a*b*c)^(-1/3):1>>. One badly predicted token raises it far more than an arithmetic mean
      would suggest.

  - id: pretraining-first-loss
    kind: number
    difficulty: medium
    tags: [pretraining.perplexity]
    prompt: >-
      An untrained language model predicts almost uniformly over 50000 tokens. What cross-entropy
      per token, in nats, should the first training step show? Give one decimal.
    answer: 10.8
    tolerance: 0.05
    explanation: >-
      A uniform guess has a loss of ln 50000 ≈ 10.8. A much higher first loss suggests that the
      output weights start too large.

  - id: pretraining-across-tokenisers
    difficulty: hard
    tags: [pretraining.perplexity]
    prompt: >-
      Two models score the same text of 1200 bytes. Model A splits it into 300 tokens and has a
      per-token perplexity of 16. Model B splits it into 400 tokens and has a per-token perplexity
      of 10. Which gives its token sequence for the text the higher log-probability, and by about
      how many bits?
    options:
      - wrong: A, by 89 bits
        note: That is the gap in nats.
      - right: A, by 129 bits
      - wrong: B, by 0.7 bits
        note: That is the gap per token, and B is scored on more tokens.
      - wrong: B, by 800 bits
        note: This is 300 × 16 − 400 × 10, but it is log-perplexities that add over tokens.
    explanation: >-
      A needs 300 × log₂16 = 1200 bits, and B needs 400 × log₂10 ≈ 1329. Bits per byte, 1.00 against
      1.11, is the fair way to compare models with different tokenisers.

  - id: pretraining-context-floor
    kind: number
    difficulty: hard
    tags: [pretraining.perplexity]
    prompt: >-
      A source emits tokens from $\{a, b\}$. It repeats its last token with probability 0.9, and
      otherwise switches. Model $U$ is the best possible model that ignores context, and model $M$
      is the best possible model with unlimited context. On a very long sample, what is
      $\mathrm{PPL}(U) / \mathrm{PPL}(M)$, to two decimals?
    answer: 1.44
    tolerance: 0.015
    explanation: >-
      U has perplexity 2 and M has about 1.384, a ratio of 1.44. By symmetry both tokens are equally
      frequent, so U can only guess. M is limited by the source's own entropy, −0.9 ln 0.9 − 0.1 ln
      0.1 ≈ 0.325 nats, however large it is.

  - id: pretraining-compute-optimal
    difficulty: hard
    tags: [pretraining.scaling]
    prompt: >-
      Suppose that the loss is $L(N, D) = E + A N^{-\alpha} + B D^{-\beta}$, for $N$ parameters and
      $D$ training tokens, with $\alpha = 0.2$ and $\beta = 0.4$. Training costs $C = 6ND$. For each
      budget $C$, you choose $N$ and $D$ to minimise $L$. When $C$ grows 64-fold, by what factor
      does the best $N$ grow?
    options:
      - wrong: '4'
        note: That is the factor for D.
      - right: '16'
      - wrong: '8'
        note: An even split is best only when the two exponents are equal.
      - wrong: '64'
        note: That spends the whole increase on parameters, and leaves the data term as it was.
    explanation: >-
      At the optimum the two reducible terms stay in a fixed ratio, so N grows as C to the power
      β/(α + β) = ⅔. That gives 16 for N and 4 for D. The term that falls more slowly takes more of
      the budget.

  - id: pretraining-irreducible-loss
    kind: number
    difficulty: hard
    tags: [pretraining.scaling]
    prompt: >-
      A family of models follows $L(N) = E + A N^{-\alpha}$ exactly, with unknown constants $E$, $A$
      and $\alpha$. Models with $10^7$, $10^8$ and $10^9$ parameters have losses 4.0, 3.0 and 2.4.
      What loss does the law approach as $N \to \infty$?
    answer: 1.5
    tolerance: 0.01
    explanation: >-
      Each tenfold step multiplies the reducible loss by one factor, so the drops 1.0, 0.6, … form a
      geometric series. Those still to come add up to 0.36/(1 − 0.6) = 0.9. The limit is 2.4 − 0.9 =
      1.5.

  - id: pretraining-training-compute
    kind: number
    difficulty: medium
    tags: [pretraining.scaling]
    variables:
      n: [2, 3, 7, 10]
      d: [100, 200, 500]
      r: [2, 4, 5]
    prompt: >-
      Training a dense transformer takes about 2 operations per parameter per token in the forward
      pass, and twice that in the backward pass. A model of <<n>> billion parameters trains on <<d>>
      billion tokens, at a sustained <<r>> × 10¹⁵ operations a second. How many days does it take,
      to one decimal?
    answer: <<6*n*d*1000/r/86400:1>>
    tolerance: 2%
    explanation: >-
      Both passes together cost 6 operations per parameter per token, so it takes
      <<6*n*d*1000/r/86400:1>> days. The total is <<6*n*d>> × 10¹⁸ operations, and a day has 86400
      seconds.

  - id: pretraining-deduplication
    difficulty: easy
    tags: [pretraining.data]
    prompt: Why are near-duplicate documents removed from a pre-training corpus?
    options:
      - wrong: A repeated document gives a gradient of zero
        note: It gives a gradient like any other, and so gets extra weight.
      - wrong: Tokenisers cannot encode the same text twice
        note: They encode it in the same way each time.
      - right: Repeated text is more likely to be memorised
      - wrong: Duplicates make the vocabulary grow too large
        note: The vocabulary's size is chosen beforehand.
    explanation: >-
      Text seen many times is often reproduced word for word, and it wastes computation. Duplicates
      across the split also flatter the held-out loss.

  - id: pretraining-base-model
    kind: card
    difficulty: easy
    tags: [pretraining.data]
    prompt: Why may a model that has only been pre-trained reply to a question with more questions?
    answer: >-
      It has learnt to continue documents like those in its corpus, and a list of questions is a
      likely continuation. Nothing has trained it to act as an assistant.
    explanation: >-
      Instruction tuning, or a prompt with worked examples, makes an answer the likely continuation.
