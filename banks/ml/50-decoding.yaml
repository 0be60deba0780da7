topic: decoding
name: Decoding and inference
area: Language models
aliases:
  - llm
  - llms
  - large language models
  - nlp
  - llm inference
  - temperature
  - top-k
  - top-p
  - nucleus sampling
  - beam search
  - kv cache
  - speculative decoding
  - quantisation
  - quantization
questions:
  - id: decoding-take-the-top
    kind: text
    difficulty: easy
    tags: [decoding.search]
    prompt: Which decoding strategy picks the single most probable token at every step?
    answer:
      - greedy decoding
      - greedy
      - greedy search
      - greedy sampling
      - greedy strategy
      - greedy algorithm
      - argmax
      - argmax decoding
      - greedy selection
    explanation: >-
      Greedy decoding takes the top token and never reconsiders. It is cheap and deterministic, but
      can miss the most probable sequence.

  - id: decoding-beam-keeps
    difficulty: easy
    tags: [decoding.search]
    prompt: What does beam search with width 4 keep after each step?
    options:
      - right: The 4 partial sequences with the best total scores
      - wrong: The best 4 extensions of every sequence
        note: The count would then grow fourfold at every step.
      - wrong: One token, drawn at random from the top 4
        note: That is top-k sampling.
      - wrong: The last 4 tokens, as context for the next
        note: Each hypothesis keeps its whole prefix.
    explanation: >-
      Beam search extends every kept sequence and then prunes back to the best 4 overall. With width
      1 it is greedy decoding.

  - id: decoding-beam-misses
    difficulty: medium
    tags: [decoding.search]
    prompt: >-
      A model writes exactly two tokens. The first is $a$, $b$ or $c$, with probabilities 0.40, 0.35
      and 0.25. The most probable second token has probability 0.4 after $a$, 0.6 after $b$ and 0.9
      after $c$. Let $G$ be the probability of the sequence found by greedy decoding, $B$ that of
      beam search with width 2, and $M$ that of the most probable sequence. Which holds?
    options:
      - wrong: G = B < M
        note: The beam keeps b, and 0.35 × 0.6 beats 0.40 × 0.4.
      - right: G < B < M
      - wrong: G < B = M
        note: The best sequence starts with c, which a beam of 2 has already dropped.
      - wrong: G = B = M
        note: The best first token need not begin the best sequence.
    explanation: >-
      Greedy gets 0.16, the beam gets 0.21, and the best sequence has 0.25 × 0.9 = 0.225. The beam
      prunes c after one step, before its strong continuation is seen. Beam search is a heuristic,
      not an exact search.

  - id: decoding-short-outputs
    difficulty: medium
    tags: [decoding.search]
    prompt: >-
      Beam search that ranks finished outputs by total log-probability tends to return ones that are
      too short. Why?
    options:
      - right: Every further token adds a negative term to the score
      - wrong: Log-probabilities underflow on long outputs
        note: Logs are used because they avoid underflow.
      - wrong: The beam's width is also a cap on the length
        note: The width limits the number of hypotheses, not their length.
      - wrong: The end token has the highest probability at every step
        note: It is usually improbable until a sentence is complete.
    explanation: >-
      Each token multiplies the probability by a number below 1, so long outputs are at a
      disadvantage. Dividing the score by the length is a common remedy.

  - id: decoding-lower-temperature
    difficulty: easy
    tags: [decoding.temperature]
    prompt: >-
      What does lowering the sampling temperature from 1 to 0.5 do to a next-token distribution that
      is not uniform?
    options:
      - wrong: It flattens it towards equal probabilities
        note: That is the effect of a higher temperature.
      - wrong: It changes which of the tokens ranks first
        note: Dividing logits by a positive number keeps their order.
      - right: It concentrates it on the likeliest tokens
      - wrong: It removes the less likely half of the tokens
        note: Every token keeps a positive probability.
    explanation: >-
      Dividing the logits by 0.5 doubles the gaps between them, so the leaders gain. As the
      temperature nears 0, sampling becomes greedy.

  - id: decoding-reheated
    kind: number
    difficulty: medium
    tags: [decoding.temperature]
    variables:
      a: [0.5, 0.6, 0.7]
      b: [0.15, 0.2, 0.25]
      t: [0.5, 2]
    let:
      c: 1 - a - b
      p: a^(1/t)/(a^(1/t) + b^(1/t) + c^(1/t))
    prompt: >-
      At temperature 1, a model's three possible tokens have probabilities <<a>>, <<b>> and <<c>>.
      What is the probability of the first at temperature <<t>>, to two decimals?
    answer: <<p:2>>
    tolerance: 0.01
    explanation: >-
      Raise each probability to the power 1/T = <<1/t>> and renormalise, which gives <<p:2>>.
      Dividing logits by T is the same as taking that power of the probabilities.

  - id: decoding-local-not-global
    difficulty: hard
    tags: [decoding.temperature]
    prompt: >-
      A model has three possible outputs: $ax$, $ay$ and $bz$. The first token is $a$ with
      probability $2/3$. After $a$, the tokens $x$ and $y$ are equally likely, and after $b$ comes
      $z$ for certain. Scheme T samples token by token at temperature $1/2$. Scheme W samples whole
      outputs $s$ with probability proportional to $p(s)^2$. How likely is $bz$ under each?
    options:
      - wrong: 1/3 under T and 1/3 under W
        note: Scheme T sharpens the opening token without regard to what follows.
      - wrong: 1/5 under T and 1/5 under W
        note: Scheme W squares the probabilities of whole outputs, which are all equal.
      - wrong: 1/3 under T and 1/9 under W
        note: T sharpens the opening token, and W must renormalise the squared probabilities.
      - right: 1/5 under T and 1/3 under W
    explanation: >-
      Scheme T turns the first-token odds of 2 : 1 into 4 : 1, so bz has probability 1/5. All three
      outputs have p = 1/3, so squaring leaves them equal. Per-token temperature is not the same as
      tempering the distribution over sequences.

  - id: decoding-nucleus-size
    kind: number
    difficulty: medium
    tags: [decoding.truncation]
    prompt: >-
      Next-token probabilities are 0.45, 0.25, 0.15, 0.10 and 0.05. Nucleus (top-p) sampling is used
      with p = 0.8. With what probability is the first token drawn, to two decimals?
    answer: 0.53
    tolerance: 0.005
    explanation: >-
      The nucleus is the top three tokens, with mass 0.85, so the first has 0.45/0.85 ≈ 0.53. It is
      the smallest set of top tokens whose mass reaches p, and two tokens give only 0.70.

  - id: decoding-p-versus-k
    difficulty: easy
    tags: [decoding.truncation]
    prompt: What does top-p sampling do that top-k sampling does not?
    options:
      - right: It varies the number of candidates with the model's confidence
      - wrong: It looks several tokens ahead before it chooses
        note: Both look at the next token alone.
      - wrong: It renormalises the probabilities of the tokens that are kept
        note: Both methods do so.
      - wrong: It cuts off the tail of unlikely tokens
        note: Both do, by different rules.
    explanation: >-
      Top-p keeps few tokens when the distribution is peaked and many when it is flat. Top-k keeps
      the same number in both cases.

  - id: decoding-same-as-greedy
    kind: multi
    difficulty: medium
    tags: [decoding.truncation]
    prompt: >-
      No two logits are tied, and each is finite. Which of these settings are sure to give the same
      output as greedy decoding?
    options:
      - right: The limit as the temperature falls to 0
      - wrong: Top-p sampling with p = 1
        note: That keeps every token, and is plain sampling.
      - right: Beam search with width 1
      - wrong: Sampling at temperature 1 with a fixed seed
        note: It is repeatable, but can still draw any token.
      - right: Top-k sampling with k = 1
    explanation: >-
      Each of the three leaves the top token as the only candidate at every step. Being repeatable
      is not the same as being greedy.

  - id: decoding-valid-by-construction
    difficulty: medium
    tags: [decoding.truncation]
    prompt: >-
      Constrained decoding must make a model's output follow a JSON grammar. What does it do at each
      step?
    options:
      - wrong: It lowers the temperature until the text is valid
        note: The most probable token can still be invalid.
      - wrong: It takes a gradient step on examples of valid JSON
        note: No weights change during decoding.
      - wrong: It checks the values written so far against a database
        note: A grammar constrains form, not truth.
      - right: It masks the tokens that the grammar forbids next
    explanation: >-
      Tokens that cannot continue a valid output get probability zero, and the rest are
      renormalised. This guarantees the syntax of a finished output, but not its content.

  - id: decoding-what-is-cached
    difficulty: easy
    tags: [decoding.kv-cache]
    prompt: During generation, what does a transformer's KV cache hold?
    options:
      - right: Attention keys and values of earlier tokens
      - wrong: Gradients from the most recent backward pass
        note: Generation has no backward pass.
      - wrong: Finished replies to prompts that were seen before
        note: That is a response cache, outside the model.
      - wrong: Attention queries and scores of earlier tokens
        note: Old queries are never needed again.
    explanation: >-
      Each layer stores the keys and values that it has already computed. With a causal mask they
      never change, so each step has to process only the new token.

  - id: decoding-cache-size
    kind: number
    difficulty: medium
    tags: [decoding.kv-cache]
    variables:
      layers: [16, 24, 32]
      h: [4, 8]
      d: [64, 128]
      n: [1000, 2000, 5000]
    prompt: >-
      A decoder has <<layers>> layers, each with <<h>> key–value heads of size <<d>>. It stores each
      number in 2 bytes. How many megabytes (10⁶ bytes) does the KV cache for one sequence of <<n>>
      tokens take, to the nearest whole number?
    answer: <<round(4*layers*h*d*n/1000000)>>
    tolerance: 1
    explanation: >-
      It takes 2 × <<layers>> × <<h>> × <<d>> × <<n>> × 2 bytes, or about
      <<round(4*layers*h*d*n/1000000)>> MB. The first 2 counts a key and a value. The cache grows in
      proportion to both the length and the batch size.

  - id: decoding-edited-prompt
    difficulty: hard
    tags: [decoding.kv-cache]
    prompt: >-
      A causal transformer with 12 layers and full attention has cached the keys and values of a
      1000-token prompt. Token 401 is then replaced by a different token, and the length stays the
      same. In general, for how many positions are the cached keys still exactly right, in the first
      layer and in the last?
    options:
      - wrong: 400 in the first and 400 in the last
        note: First-layer keys depend on a token and its position alone.
      - wrong: 999 in the first and 999 in the last
        note: Deeper keys depend on all earlier tokens, through attention.
      - right: 999 in the first and 400 in the last
      - wrong: 999 in the first and 0 in the last
        note: The causal mask shields the first 400 positions at every depth.
    explanation: >-
      First-layer keys depend only on their own token and position, but deeper ones depend on the
      whole prefix. So the edit spoils one key in layer 1, and all from position 401 on in later
      layers. This is why caches are shared by common prefix.

  - id: decoding-shared-heads
    difficulty: medium
    tags: [decoding.kv-cache]
    prompt: >-
      Grouped-query attention lets 32 query heads share 8 key–value heads, instead of having 32. The
      head size is unchanged. What becomes a quarter as large?
    options:
      - wrong: The number of attention scores
        note: Every query head still scores every earlier token.
      - wrong: The feed-forward layers' weights
        note: Those layers are not affected.
      - right: The cache kept for each token
      - wrong: The span of tokens that a head sees
        note: Each head still attends to the whole prefix.
    explanation: >-
      Only 8 sets of keys and values are stored instead of 32. That saves memory, and the time spent
      reading it at each step.

  - id: decoding-bandwidth-bound
    difficulty: hard
    tags: [decoding.serving]
    prompt: >-
      A dense model has $10^{10}$ parameters of 2 bytes each. Its accelerator reads $10^{12}$ bytes
      a second from memory and does $10^{14}$ operations a second, and the two overlap perfectly. A
      decoding step reads every weight once, and does 2 operations per parameter for each sequence
      in the batch. Ignore the KV cache. How many tokens a second does a batch of 20 sequences yield
      in total?
    options:
      - wrong: '50'
        note: That is the rate for each sequence. One read of the weights serves all 20.
      - right: '1000'
      - wrong: '5000'
        note: That is the arithmetic limit, which needs a batch of 100 or more.
      - wrong: '2000'
        note: This counts one byte for each parameter.
    explanation: >-
      Reading the weights takes 20 ms and the arithmetic 4 ms, so a step takes 20 ms and yields 20
      tokens. Decoding at small batch sizes is limited by memory bandwidth, so batching raises
      throughput almost for free.

  - id: decoding-prefill
    difficulty: medium
    tags: [decoding.serving]
    prompt: >-
      Why does a transformer process 500 prompt tokens much faster than it generates 500 new ones?
    options:
      - wrong: The prompt skips most of the layers
        note: Every layer needs keys and values for the prompt.
      - wrong: Attention is switched off for the prompt
        note: Prompt tokens attend to earlier ones as usual.
      - wrong: Generated tokens each need a backward pass too
        note: Inference uses forward passes alone.
      - right: The prompt's tokens are all known, so they go through in parallel
    explanation: >-
      The whole prompt is handled in one pass, while each new token must wait for the one before.
      Generation therefore reads the weights 500 times instead of once.

  - id: decoding-fewer-bits
    kind: text
    difficulty: easy
    tags: [decoding.serving]
    prompt: >-
      A model's 16-bit weights are rounded to 4-bit integers with shared scale factors, to save
      memory. What is this called?
    answer:
      - quantisation
      - quantization
      - weight quantisation
      - weight quantization
      - post-training quantisation
      - post-training quantization
      - PTQ
      - 4-bit quantisation
      - 4-bit quantization
      - int4 quantisation
      - int4 quantization
      - model quantisation
      - model quantization
      - quantising
      - quantizing
      - 4-bit weight quantisation
      - integer quantisation
      - block-wise quantisation
      - group-wise quantisation
    explanation: >-
      Quantisation stores each weight with fewer bits, at the price of rounding error. It also
      speeds up decoding when reading the weights is the bottleneck.

  - id: decoding-draft-and-verify
    difficulty: medium
    tags: [decoding.speculative]
    prompt: >-
      In exact speculative sampling, a small draft model proposes tokens and the large model
      verifies them. What happens if the draft model is replaced by an equally costly one that
      agrees with the large model less often?
    options:
      - right: Generation slows down
      - wrong: The text gets less accurate
        note: The accept-or-resample rule keeps the large model's distribution exactly.
      - wrong: The text gets more varied
        note: The output distribution does not depend on the draft model.
      - wrong: Fewer verifying passes are run
        note: Each pass yields fewer tokens, so more are needed.
    explanation: >-
      A poor draft has more of its tokens rejected, so each pass of the large model yields fewer.
      The distribution of the output is that of the large model either way.

  - id: decoding-speculative-yield
    kind: number
    difficulty: hard
    tags: [decoding.speculative]
    variables:
      k: 2..5
      p: [0.6, 0.7, 0.8]
      q: [0.3, 0.4, 0.5]
    let:
      a: 1 - p + q
    prompt: >-
      At every position, a target model $p$ gives two tokens the probabilities (<<p>>, <<1 - p>>),
      and a draft model $q$ gives (<<q>>, <<1 - q>>). The draft samples <<k>> tokens. In order, each
      token $x$ is accepted with probability $\min(1, p(x) / q(x))$, up to the first rejection. The
      target then supplies one more token, whether or not there was a rejection. What is the
      expected number of tokens per round, to two decimals?
    answer: <<(1 - a^(k + 1))/(1 - a):2>>
    tolerance: 0.02
    explanation: >-
      A draft token is accepted with probability <<q>> + <<1 - p>> = <<a>>, the sum of the smaller
      probabilities. The round yields more than j tokens when the first j are all accepted. Summing
      the powers of <<a>> from 0 to <<k>> gives <<(1 - a^(k + 1))/(1 - a):2>>.

  - id: decoding-why-not-most-likely
    kind: card
    difficulty: easy
    tags: [decoding.search]
    prompt: >-
      Why is sampling usually preferred to a search for the most probable text when writing stories?
    answer: >-
      The most probable text tends to be bland and repetitive, and is the same every time. Human
      writing regularly takes less likely turns.
    explanation: >-
      Search suits tasks with a narrow range of right outputs, such as transcription. Truncated
      sampling gives variety while avoiding the unreliable tail.
