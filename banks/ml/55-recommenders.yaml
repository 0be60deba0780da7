topic: recommenders
name: Ranking and recommenders
area: Applied machine learning
aliases:
  - recommender systems
  - recommendation
  - recommendations
  - recsys
  - learning to rank
  - collaborative filtering
  - ndcg
  - mrr
  - two-tower
  - cold start
questions:
  - id: recommenders-collaborative-signal
    difficulty: easy
    tags: [recommenders.collaborative]
    prompt: What does pure collaborative filtering base its recommendations on?
    options:
      - wrong: Each user's age and location
        note: That is demographic filtering.
      - wrong: Rules that a team of editors agree on together
        note: The collaboration is implicit, among users.
      - right: Patterns in many users' interactions with items
      - wrong: The text and attributes that describe each item
        note: That is content-based filtering.
    explanation: >-
      It assumes that users who agreed in the past will agree again. It needs no description of the
      items, only a record of who interacted with what.

  - id: recommenders-no-history
    kind: text
    difficulty: easy
    tags: [recommenders.collaborative]
    prompt: >-
      A recommender cannot place a new user or item, because it has no interactions for them yet.
      What is this problem called?
    answer:
      - cold start
      - cold-start problem
      - coldstart
      - coldstart problem
      - cold-start issue
      - user cold start
      - item cold start
    explanation: >-
      The cold-start problem arises because collaborative methods learn from interactions alone.
      Content features, popularity and deliberate exploration fill the gap.

  - id: recommenders-new-item
    kind: multi
    difficulty: medium
    tags: [recommenders.collaborative]
    prompt: >-
      A film was added a minute ago, and nobody has watched it. Which of these can already give it a
      meaningful personalised score?
    options:
      - wrong: Matrix factorisation with one learnt vector per item id
        note: Its vector has had no data to learn from.
      - right: A two-tower model whose item tower reads its description
      - wrong: Item-to-item neighbours from co-watching counts
        note: All of its counts are zero.
      - right: A model that matches its genre and cast to a user's history
    explanation: >-
      Only methods that use the item's own features can handle an item with no interactions. Those
      based on ids have to wait for data.

  - id: recommenders-implicit-feedback
    difficulty: medium
    tags: [recommenders.collaborative]
    prompt: >-
      A shop has only purchase logs. Why is it wrong to treat every item that a user did not buy as
      a firm dislike?
    options:
      - wrong: A loss function cannot take zero as a target
        note: It can. The question is how much to trust the zeros.
      - right: The user may never have seen the item
      - wrong: Bought items are usually disliked as well
        note: A purchase is evidence of interest.
      - wrong: Purchases outnumber the items not bought
        note: The reverse is true, by a wide margin.
    explanation: >-
      A missing interaction mixes dislike with ignorance. Such pairs are therefore given a low
      weight, or sampled as weak negatives.

  - id: recommenders-factor-parameters
    kind: number
    difficulty: medium
    tags: [recommenders.factorisation]
    prompt: >-
      A matrix factorisation model has 1000 users, 500 items and 20 latent factors. It also has a
      bias for each user, a bias for each item and one global bias. How many parameters does it
      have?
    answer: 31501
    explanation: >-
      It has (1000 + 500) × 20 + 1000 + 500 + 1 = 31501 parameters. That is far fewer than the
      500000 cells of the rating matrix, which is what lets it generalise.

  - id: recommenders-alternating
    difficulty: medium
    tags: [recommenders.factorisation]
    prompt: >-
      Alternating least squares fixes the item vectors while it solves for the user vectors, and
      then swaps. Why does that help?
    options:
      - wrong: The joint problem then has a single global minimum to find
        note: The joint problem stays non-convex.
      - wrong: The missing ratings are filled in with zeros as a result
        note: The explicit-rating loss skips missing entries.
      - right: Each half is then a set of linear least-squares problems
      - wrong: The number of factors no longer has to be chosen
        note: It is still a hyperparameter.
    explanation: >-
      With one side fixed, the predictions are linear in the other side. Each user's vector is then
      a small regression, and all can be solved in parallel.

  - id: recommenders-fold-in
    kind: number
    difficulty: hard
    tags: [recommenders.factorisation]
    variables:
      a: 2..5
      b: 1..5
      k: [1, 2]
    let:
      det: (2 + k)*(1 + k) - 1
      u: ((1 + k)*(a + b) - b)/det
      v: ((2 + k)*b - a - b)/det
    prompt: >-
      Item vectors are fixed at $v_1 = (1, 0)$, $v_2 = (1, 1)$ and $v_3 = (1, 2)$. A new user gives
      item 1 the rating <<a>> and item 2 the rating <<b>>. Their vector $u$ minimises $\sum_i (r_i -
      u^\top v_i)^2 + \lambda \|u\|^2$ over the rated items, with λ = <<k>>. What is the predicted
      rating $u^\top v_3$, to two decimals?
    answer: <<u + 2*v:2>>
    tolerance: 0.02
    explanation: >-
      The ridge solution is u = (<<u:3>>, <<v:3>>), so the prediction is <<u + 2*v:2>>. The normal
      equations are <<2 + k>>u₁ + u₂ = <<a + b>> and u₁ + <<1 + k>>u₂ = <<b>>. The unrated item
      plays no part in the fit.

  - id: recommenders-two-stages
    difficulty: easy
    tags: [recommenders.serving]
    prompt: Why do large recommenders generate candidates first and rank them afterwards?
    options:
      - right: The accurate model is too slow to score every item
      - wrong: The candidate stage is the more precise of the two
        note: It is the cheaper, rougher stage.
      - wrong: The ranker can then recover items that were missed
        note: It sees nothing but the candidates.
      - wrong: A ranking model can compare only two items at a time
        note: It can score any number, given the time.
    explanation: >-
      A cheap stage narrows millions of items to hundreds, and a costly model orders those. The
      first stage needs high recall, since what it misses is lost.

  - id: recommenders-two-tower
    difficulty: medium
    tags: [recommenders.serving]
    prompt: >-
      A two-tower model scores a pair by the dot product of a user vector and an item vector, and
      the item vectors are indexed in advance. Which feature can neither tower take as a direct
      input?
    options:
      - wrong: How often this item was viewed last week
        note: That depends on the item alone.
      - wrong: The time of day of the request
        note: The user tower runs at request time, and can take it.
      - right: How often this user has viewed this item
      - wrong: The last ten items that this user has viewed
        note: That depends on the user alone.
    explanation: >-
      Each tower sees one side, so a feature of the pair has nowhere to enter. Such cross features
      are left to the ranking stage.

  - id: recommenders-in-batch-negatives
    difficulty: hard
    tags: [recommenders.serving]
    prompt: >-
      A retrieval model is trained with a softmax over the clicked item and many negatives, drawn in
      proportion to item popularity $q(i)$, with no correction. At the optimum, its score is $s(u,
      i) = \ln(p(i|u)/q(i)) + c(u)$. For one user, items X, Y and Z have scores 2.0, 1.5 and 0.5,
      and popularities 0.001, 0.004 and 0.008. What is their order by $p(i|u)$, highest first?
    options:
      - wrong: X, Y, Z
        note: That is the order of the raw scores, which penalise popular items.
      - wrong: Y, X, Z
        note: Z has 8 times X's popularity, which outweighs a factor of exp(1.5) ≈ 4.5.
      - right: Y, Z, X
      - wrong: Z, Y, X
        note: That is the order of popularity alone.
    explanation: >-
      The probability is proportional to q × exp(s), which gives 0.0074 for X, 0.0179 for Y and
      0.0132 for Z. Popular items serve as negatives more often, so their scores are pushed down.
      Subtracting ln q from the logits in training corrects this.

  - id: recommenders-discounted-gain
    kind: text
    difficulty: easy
    tags: [recommenders.metrics]
    prompt: >-
      Which ranking metric adds up graded relevance with a logarithmic discount by position, and
      divides by the best possible total?
    answer:
      - NDCG
      - normalised discounted cumulative gain
      - normalized discounted cumulative gain
      - NDCG@k
      - NDCG at k
      - normalised DCG
      - normalized DCG
    explanation: >-
      NDCG rewards putting the most relevant items first. Dividing by the ideal order's total puts
      every query on a scale from 0 to 1.

  - id: recommenders-ndcg-of-three
    kind: number
    difficulty: medium
    tags: [recommenders.metrics]
    variables:
      a: 0..1
      b: 2..3
      c: 0..2
    let:
      top: max(b, c)
      mid: max(a, c)
      low: min(a, c)
      dcg: a + b/log2(3) + c/2
      best: top + mid/log2(3) + low/2
    where:
      - a != c
    prompt: >-
      A query has three items, ranked in an order that gives the gains <<a>>, <<b>> and <<c>>. The
      gain at rank i is divided by log₂(i + 1). What is the NDCG, to two decimals?
    answer: <<dcg/best:2>>
    tolerance: 0.01
    explanation: >-
      The DCG is <<dcg:3>> and the ideal order's is <<best:3>>, so the NDCG is <<dcg/best:2>>. The
      ideal order has the gains <<top>>, <<mid>> and <<low>>.

  - id: recommenders-reciprocal-rank
    kind: number
    difficulty: medium
    tags: [recommenders.metrics]
    prompt: >-
      For three queries, the relevant results are at ranks {1, 3}, {4} and {2, 5, 6}. What is the
      mean reciprocal rank, to two decimals?
    answer: 0.58
    tolerance: 0.007
    explanation: >-
      Only the first relevant result of each query counts, so it is (1 + 1/4 + 1/2)/3 ≈ 0.58. The
      metric suits tasks where one good answer is enough.

  - id: recommenders-order-blind
    difficulty: easy
    tags: [recommenders.metrics]
    prompt: >-
      The top 10 results are reordered among themselves. Which metric is sure to stay the same?
    options:
      - wrong: Average precision
        note: It averages the precision at each relevant result's rank.
      - wrong: NDCG at 10
        note: It discounts each gain by its position.
      - wrong: Reciprocal rank
        note: It depends on where the first relevant result stands.
      - right: Precision at 10
    explanation: >-
      Precision at 10 counts the relevant items in the top 10, wherever they stand. The other three
      reward putting them earlier.

  - id: recommenders-auc-versus-top
    difficulty: medium
    tags: [recommenders.metrics]
    prompt: >-
      A list of 10 items has 2 relevant ones. Ranker P puts them at ranks 1 and 10, and ranker Q at
      ranks 3 and 4. AUC is the share of (relevant, irrelevant) pairs in the right order. Average
      precision (AP) is the mean, over relevant items, of the precision at that item's rank. Which
      ranker wins on each?
    options:
      - right: Q on AUC, and P on AP
      - wrong: P on both measures
        note: Q orders 12 of the 16 pairs rightly, and P orders 8.
      - wrong: P on AUC, and Q on AP
        note: P's item at rank 10 loses to all 8 irrelevant ones, giving an AUC of 0.5.
      - wrong: Q on both measures
        note: Q's AP is (1/3 + 2/4)/2 ≈ 0.42, below P's 0.6.
    explanation: >-
      P has an AUC of 0.5 and an AP of 0.6, while Q has 0.75 and about 0.42. AUC charges the same
      for a swap anywhere in the list. Average precision cares most about the top.

  - id: recommenders-pairwise-loss
    difficulty: medium
    tags: [recommenders.learning-to-rank]
    prompt: >-
      A ranker is trained with the loss −ln σ(s₊ − s₋) on pairs of a clicked and an unclicked item
      for the same query. What do its scores give you?
    options:
      - right: An order within each query
      - wrong: An expected rating for each item
        note: No rating was ever a target.
      - wrong: A click probability for each item
        note: Adding a constant to a query's scores leaves the loss unchanged.
      - wrong: A scale shared by all queries
        note: Items of different queries are never compared.
    explanation: >-
      A pairwise loss depends only on differences of scores within a query. Uses that need
      probabilities, such as pricing adverts, call for a pointwise loss or calibration.

  - id: recommenders-rmse-and-order
    kind: multi
    difficulty: medium
    tags: [recommenders.learning-to-rank]
    prompt: >-
      A user's true ratings of three items are $r = (5, 4, 1)$. Model P predicts $(4.4, 4.6, 1)$,
      and model Q predicts $(3, 2, -1)$. Items are recommended in order of predicted rating. Which
      statements are true?
    options:
      - right: P has the lower squared error
      - wrong: The two have the same top recommendation
        note: P puts the item rated 4 first.
      - right: Adding one constant to Q's predictions can make its squared error 0
      - wrong: Adding one constant to P's predictions can raise its NDCG
        note: A shift leaves the order, and so the NDCG, unchanged.
      - right: Q has the higher NDCG, with the ratings as gains
    explanation: >-
      P's squared error is 0.72 against Q's 12, yet P swaps the top two items and Q's order is
      perfect. Q is off by exactly 2 everywhere, which ranking ignores. Better rating prediction
      need not mean better recommendations.

  - id: recommenders-position-bias
    difficulty: easy
    tags: [recommenders.bias]
    prompt: In click logs, what is position bias?
    options:
      - wrong: Users prefer items that are sold nearby
        note: The position meant is the place in the list.
      - wrong: Older items have had longer to gather clicks
        note: That is an effect of age.
      - right: Higher results get more clicks, whatever their relevance
      - wrong: Items with low ids get larger embeddings
        note: An id is an arbitrary label.
    explanation: >-
      People look at the top of a list more, so clicks reflect placement as well as relevance. A
      model trained naively on them learns to copy the old ranking.

  - id: recommenders-propensity
    kind: number
    difficulty: medium
    tags: [recommenders.bias]
    prompt: >-
      A click needs an item to be both examined and found relevant, independently:
      $P(\mathrm{click}) = e_k \, r_i$ for item $i$ at rank $k$. When item X is randomly placed at
      rank 1 or rank 4, its click rates there are 0.30 and 0.06. Item Y, always shown at rank 4, has
      a click rate of 0.09. What would Y's click rate be at rank 1?
    answer: 0.45
    tolerance: 0.005
    explanation: >-
      The swap shows that rank 1 is examined 0.30/0.06 = 5 times as often as rank 4, so Y would get
      0.45. Y is more relevant than X, though it gets far fewer clicks than X does at the top.
      Inverse propensity weighting applies this correction in training.

  - id: recommenders-feedback-loop
    difficulty: medium
    tags: [recommenders.bias]
    prompt: >-
      A recommender is retrained each day on clicks on its own recommendations, and shows an ever
      narrower set of items. Which change addresses the cause?
    options:
      - wrong: Training for more epochs on the same click logs
        note: The logs say nothing about items that were not shown.
      - right: Giving some slots to items that it is unsure about
      - wrong: Removing items with no recent clicks from the catalogue
        note: That narrows the set further.
      - wrong: Retraining every hour instead of every day
        note: That runs the same loop faster.
    explanation: >-
      Items that are never shown can never earn clicks, so the model's early beliefs confirm
      themselves. Exploration gathers the missing evidence.

  - id: recommenders-off-policy-estimate
    kind: multi
    difficulty: hard
    tags: [recommenders.bias]
    prompt: >-
      A logging policy shows one of two items, with $\pi_0(a) = 0.8$ and $\pi_0(b) = 0.2$. A new
      policy has $\pi(a) = 0.4$ and $\pi(b) = 0.6$. Five logged impressions $(x_i, r_i)$, where $r_i
      = 1$ means a click, are $(a, 1)$, $(a, 0)$, $(a, 0)$, $(b, 1)$ and $(b, 1)$. With weights $w_i
      = \pi(x_i)/\pi_0(x_i)$, the new policy's click rate is estimated either by $V_1 =
      \frac{1}{n}\sum_i w_i r_i$ or by $V_2 = \sum_i w_i r_i / \sum_i w_i$. Impressions are
      independent, and $n$ is fixed in advance. Which statements are true?
    options:
      - right: On every possible log, V₂ lies between 0 and 1 inclusive
      - wrong: V₂ is unbiased for every n, whatever the items' click rates
        note: With n = 1 the weight cancels, and V₂ estimates the old policy's rate.
      - right: On this log, V₁ is greater than 1
      - right: Over repeated logs, V₁ is unbiased
    explanation: >-
      The weights are 0.5 for a and 3 for b, so V₁ = 6.5/5 = 1.3 and V₂ = 6.5/7.5 ≈ 0.87. Inverse
      propensity scoring is right on average but can be far off on one log. Self-normalising accepts
      some bias to keep the estimate in range.

  - id: recommenders-offline-online
    kind: card
    difficulty: easy
    tags: [recommenders.bias]
    prompt: Why can a recommender that wins on logged data lose in an online test?
    answer: >-
      The logs hold feedback only on what the old system showed, so they favour models that imitate
      it. Offline metrics are also proxies, and miss how users react over time.
    explanation: >-
      Offline results are a filter for ideas. A randomised online test is what measures the effect.
