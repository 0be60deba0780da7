topic: bayesian-networks
name: Bayesian networks
area: Classifiers, ensembles and graphical models
aliases:
  - bayesian networks
  - bayes nets
  - bayes net
  - bn
  - graphical models
  - pgm
  - d-separation
questions:
  - id: bayesian-networks-what-a-node-is
    difficulty: easy
    tags: [bayesian-networks.nodes]
    prompt: What does one node of a Bayesian network stand for?
    options:
      - right: One random variable
      - wrong: One training example
        note: An example gives values to the nodes. The graph does not grow with the data.
      - wrong: One value of a variable
        note: That is a state in a transition diagram. A node covers all the values of its variable.
      - wrong: One feature test
        note: That is a node of a decision tree.
    explanation: >-
      Each node is a random variable, such as Rain or Temperature. It may be observed or hidden, and
      discrete or continuous, and the network describes the joint distribution of all of them.

  - id: bayesian-networks-what-a-node-stores
    kind: card
    difficulty: easy
    tags: [bayesian-networks.nodes, bayesian-networks.cpt]
    prompt: >-
      In a Bayesian network of discrete variables, what numbers are stored at a node? What if the
      node has no parents?
    answer: >-
      A conditional probability table, which gives the distribution of the node's variable for each
      combination of its parents' values. A node with no parents stores only its prior distribution.
    explanation: >-
      The graph says which variables each table involves, and the tables supply the numbers.

  - id: bayesian-networks-name-the-graph
    kind: text
    difficulty: easy
    tags: [bayesian-networks.edges]
    prompt: >-
      The arrows of a Bayesian network may not lead from a node back to itself by any route. What is
      a graph of this kind called?
    answer:
      - directed acyclic graph
      - DAG
      - acyclic
      - acyclic graph
      - directed acyclic
      - directed and acyclic
      - acyclic directed graph
      - acyclic digraph
      - directed acyclic graph (DAG)
      - DAG (directed acyclic graph)
    explanation: >-
      A Bayesian network is a directed acyclic graph, or DAG. With no cycles, the nodes can be
      ordered with parents first, so their conditional probabilities multiply to a valid joint
      distribution.

  - id: bayesian-networks-factorise
    difficulty: medium
    tags: [bayesian-networks.edges]
    prompt: >-
      A Bayesian network has the arrows A → B, A → C, B → D and C → D. Which product is its joint
      distribution?
    options:
      - wrong: P(A | B, C) P(B | D) P(C | D) P(D)
        note: This conditions each node on its children, reversing every arrow.
      - wrong: P(A) P(B | A) P(C | B) P(D | C)
        note: This is the chain A → B → C → D, which has different arrows.
      - right: P(A) P(B | A) P(C | A) P(D | B, C)
      - wrong: P(A) P(B | A) P(C | A) P(D | B) P(D | C)
        note: A node has a single factor, conditioned on all its parents together.
    explanation: >-
      The joint distribution has one factor per node: its probability given its parents. A has none,
      B and C each have the parent A, and D has the parents B and C.

  - id: bayesian-networks-count-free-parameters
    kind: number
    difficulty: medium
    tags: [bayesian-networks.cpt, bayesian-networks.nodes]
    variables:
      a: 2..4
      b: 2..4
      c: 3..5
      d: 2..3
    let:
      total: a - 1 + b - 1 + a * b * (c - 1) + c * (d - 1)
    prompt: >-
      A network has the arrows A → C, B → C and C → D. The variables A, B, C and D take <<a>>,
      <<b>>, <<c>> and <<d>> values respectively. How many free parameters do its probability tables
      have in total?
    answer: <<total>>
    explanation: >-
      The tables of A, B, C and D need <<a - 1>> + <<b - 1>> + <<a * b * (c - 1)>> + <<c * (d - 1)>>
      = <<total>> numbers. A table has one row per combination of parent values, so C has <<a * b>>
      rows and D has <<c>>. Each row sums to 1, so it needs one number fewer than the node has
      values.

  - id: bayesian-networks-against-the-arrow
    difficulty: medium
    tags: [bayesian-networks.cpt]
    variables:
      p: [0.1, 0.2, 0.3]
      hit: [0.7, 0.8, 0.9]
      other: [0.1, 0.2, 0.3, 0.4]
    let:
      joint: p * hit
      late: joint + (1 - p) * other
    where:
      - abs(hit + other - 1) > 0.05
    prompt: >-
      In the network Snow → Delay, P(snow) = <<p>>. The table at Delay gives P(delay | snow) =
      <<hit>> and P(delay | no snow) = <<other>>. You observe a delay. What is the probability of
      snow now?
    options:
      - wrong: <<hit:2>>
        note: This is the table entry P(delay | snow), which conditions the other way round.
      - right: <<joint / late:2>>
      - wrong: <<hit / (hit + other):2>>
        note: This normalises the two table entries without weighting them by the prior.
      - wrong: <<joint:2>>
        note: This is the probability of snow and a delay together, before dividing by P(delay).
    explanation: >-
      Bayes' rule gives P(snow | delay) = <<joint>>/<<late>> ≈ <<joint / late:2>>. The denominator
      is P(delay) = <<p>> × <<hit>> + <<1 - p>> × <<other>>. Evidence can update a belief against
      the direction of an arrow.

  - id: bayesian-networks-name-the-effect
    kind: text
    difficulty: easy
    tags: [bayesian-networks.collider]
    prompt: >-
      A flat battery and an empty tank are independent causes of a car not starting. The car will
      not start; you then find the tank empty, and a flat battery becomes less likely. What is this
      pattern of reasoning called?
    answer:
      - explaining away
      - explain away
      - explained away
      - explains away
      - explaining away effect
      - explain away effect
      - intercausal reasoning
      - intercausal inference
      - intercausal
      - Berkson's paradox
      - Berkson's bias
      - collider bias
      - discounting
      - causal discounting
      - explaining away phenomenon
    explanation: >-
      This is explaining away: one confirmed cause accounts for the effect, so the other is less
      needed. The two causes are independent at first, and become dependent once their common effect
      is observed.

  - id: bayesian-networks-either-cause
    difficulty: medium
    tags: [bayesian-networks.collider, bayesian-networks.cpt]
    variables:
      p: [0.1, 0.2, 0.3, 0.4]
      q: [0.2, 0.3, 0.4, 0.5]
    let:
      on: p + q - p * q
    prompt: >-
      In the network A → C ← B, the binary variable C is 1 exactly when A or B (or both) is 1. P(A =
      1) = <<p>> and P(B = 1) = <<q>>. What is the probability that A = 1, first given C = 1, and
      then given both C = 1 and B = 1?
    options:
      - wrong: <<p / on:2>>, then <<0:2>>
        note: B = 1 accounts for C, but does not rule out A. Both can be 1.
      - right: <<p / on:2>>, then <<p:2>>
      - wrong: <<p:2>>, then <<p / on:2>>
        note: This reverses the two. C = 1 raises the probability, and B = 1 takes that rise away.
      - wrong: <<p:2>>, then <<0:2>>
        note: >-
          Observing C = 1 is evidence for A, and B = 1 then returns A to its prior instead of ruling
          it out.
    explanation: >-
      Seeing C = 1 lifts the probability to <<p>>/<<on>> ≈ <<p / on:2>>, and then seeing B = 1
      returns it to the prior, <<p>>. Here P(C = 1) = 1 − <<1 - p>> × <<1 - q>>. With B = 1, C would
      be 1 whatever A is, so C no longer says anything about A.

  - id: bayesian-networks-d-separation
    kind: multi
    difficulty: hard
    tags: [bayesian-networks.collider, bayesian-networks.chain]
    prompt: >-
      A Bayesian network has exactly the arrows A → C, B → C, C → D and D → E. Which independences
      does d-separation guarantee?
    options:
      - right: B and E, given D
      - right: A and B, given nothing
      - right: A and E, given C
      - wrong: A and D, given B
        note: The chain A → C → D stays open while C is unobserved.
      - wrong: A and B, given E
        note: E is a descendant of the collider C, so observing it opens the path.
    explanation: >-
      An observed node blocks a chain through it, while a collider blocks a path until it or a
      descendant is observed. So C cuts A off from E, and D cuts B off from E. The path A → C ← B is
      blocked with no evidence, but opened by C, D or E.

  - id: bayesian-networks-middle-of-a-chain
    difficulty: easy
    tags: [bayesian-networks.chain]
    prompt: In the network Smoking → Tar → Cough, which independence does the graph guarantee?
    options:
      - wrong: Tar and Cough, given Smoking
        note: Tar is the parent of Cough, and can still matter when Smoking is known.
      - wrong: Smoking and Cough, given nothing
        note: With Tar unobserved, information can pass along the chain.
      - right: Smoking and Cough, given Tar
      - wrong: Smoking and Tar, given Cough
        note: They are joined by an arrow, and no observation blocks a direct link.
    explanation: >-
      Observing the middle of a chain blocks it, so Smoking and Cough are independent given Tar. In
      this model, all that Smoking says about Cough is carried by Tar.

  - id: bayesian-networks-along-a-chain
    kind: number
    difficulty: medium
    tags: [bayesian-networks.chain, bayesian-networks.cpt]
    variables:
      b1: [0.6, 0.7, 0.8, 0.9]
      b0: [0.1, 0.2, 0.3]
      c1: [0.5, 0.7, 0.9]
      c0: [0.1, 0.2, 0.4]
    let:
      p: b1 * c1 + (1 - b1) * c0
    prompt: >-
      Binary variables form the chain A → B → C. P(B = 1) is <<b1>> if A = 1 and <<b0>> if A = 0.
      P(C = 1) is <<c1>> if B = 1 and <<c0>> if B = 0. Find P(C = 1 | A = 1) to two decimals.
    answer: <<p:2>>
    tolerance: 0.005
    explanation: >-
      Summing over the unobserved B gives <<b1>> × <<c1>> + <<1 - b1>> × <<c0>> = <<p:2>>. Given B,
      the variable C no longer depends on A, so its table can be used as it stands. The row for A =
      0 is not needed.

  - id: bayesian-networks-same-independences
    kind: multi
    difficulty: medium
    tags: [bayesian-networks.edges, bayesian-networks.chain, bayesian-networks.collider]
    prompt: Which graphs encode exactly the same conditional independences as X → Y → Z?
    options:
      - right: X ← Y → Z
      - right: X ← Y ← Z
      - wrong: Y → X → Z
        note: This makes Y and Z independent given X, which is a different statement.
      - wrong: X → Y ← Z
        note: This collider makes X and Z independent when Y is unobserved, not when it is given.
    explanation: >-
      The chain, its reverse and the fork all say only that X and Z are independent given Y. Graphs
      are equivalent when they share their links and their colliders with unlinked parents.
      Independence tests cannot tell these three apart, so an arrow need not be causal.

  - id: bayesian-networks-markov-blanket
    kind: card
    difficulty: easy
    tags: [bayesian-networks.edges]
    prompt: >-
      Which nodes make up the Markov blanket of a node in a Bayesian network, and what does
      observing them achieve?
    answer: >-
      Its parents, its children and its children's other parents. Given these, the node is
      independent of every other variable in the network.
    explanation: >-
      The other parents are needed because observing a shared child can make its parents dependent.

  - id: bayesian-networks-exact-inference
    kind: multi
    difficulty: easy
    tags: [bayesian-networks.inference]
    prompt: >-
      Which of these methods give exact posterior probabilities in a discrete Bayesian network,
      rather than estimates?
    options:
      - wrong: Gibbs sampling
        note: >-
          It estimates the posterior from a Markov chain of samples, and is exact only in the limit.
      - wrong: Rejection sampling
        note: It counts the random samples that match the evidence, which gives an estimate.
      - right: Variable elimination
      - wrong: Likelihood weighting
        note: It averages weighted random samples, so a finite run has sampling error.
    explanation: >-
      Variable elimination is exact: it sums out the hidden variables one at a time. Its
      intermediate tables can grow exponentially in densely connected networks, which is why
      sampling methods are used.

  - id: bayesian-networks-noisy-descendant
    kind: number
    difficulty: medium
    tags: [bayesian-networks.collider, bayesian-networks.cpt]
    prompt: >-
      A network has the arrows $A \to C \leftarrow B$ and $C \to D$, and all four variables are
      binary. $A$ and $B$ are fair coins, and $C = 1$ exactly when $A \ne B$. $D$ is a noisy copy of
      $C$, with $P(D = 1 \mid C = 1) = 0.9$ and $P(D = 1 \mid C = 0) = 0.3$. What is $P(A = 1 \mid B
      = 1, D = 1)$? Give two decimals.
    answer: '0.25'
    tolerance: 0.005
    explanation: >-
      Given B = 1, the value A = 1 forces C = 0 and A = 0 forces C = 1, so the posterior is 0.3/(0.3
      + 0.9). Neither B nor D alone says anything about A. Observing a descendant of a collider
      opens the path through it.

  - id: bayesian-networks-two-paths
    kind: multi
    difficulty: hard
    tags: [bayesian-networks.collider, bayesian-networks.chain]
    prompt: >-
      A Bayesian network has exactly the arrows $U \to X$, $U \to M$, $V \to M$, $V \to Y$ and $M
      \to W$. For which sets $S$ does d-separation guarantee that $X$ and $Y$ are independent given
      $S$?
    options:
      - right: The empty set
      - right: $\{W, V\}$
      - right: $\{M, U\}$
      - wrong: $\{M, W\}$
        note: The collider is open, and neither fork is blocked.
      - wrong: $\{W\}$
        note: W is a descendant of the collider M, so observing it opens the path.
    explanation: >-
      The one path is X ← U → M ← V → Y, with forks at U and V and a collider at M. It is blocked if
      U or V is observed, or if neither M nor its descendant W is.

  - id: bayesian-networks-gibbs-step
    kind: number
    difficulty: medium
    tags: [bayesian-networks.cpt, bayesian-networks.chain]
    prompt: >-
      Binary variables form the chain $A \to B \to C \to D$, with $P(B = 1 \mid A = 1) = 0.2$, $P(C
      = 1 \mid B = 1) = 0.9$, $P(C = 1 \mid B = 0) = 0.4$ and $P(D = 1 \mid C = 0) = 0.7$. A Gibbs
      sampler is in the state $A = 1$, $C = 0$, $D = 1$, and now redraws $B$. With what probability
      does it set $B = 1$? Give two decimals.
    answer: '0.04'
    tolerance: 0.004
    explanation: >-
      The redraw is proportional to P(B | A = 1)·P(C = 0 | B), the two factors that mention B. That
      is 0.2 × 0.1 = 0.02 against 0.8 × 0.6 = 0.48, so the probability is 0.04. D lies outside the
      Markov blanket of B.

  - id: bayesian-networks-intervention
    kind: number
    difficulty: hard
    tags: [bayesian-networks.edges, bayesian-networks.cpt]
    prompt: >-
      A causal network has the arrows $Z \to X$, $Z \to Y$ and $X \to Y$, all binary. $P(Z = 1) =
      0.5$, $P(X = 1 \mid Z = 1) = 0.8$ and $P(X = 1 \mid Z = 0) = 0.2$. The last table is $P(Y = 1
      \mid X, Z) = 0.1 + 0.2X + 0.5Z$. By how much does the observed $P(Y = 1 \mid X = 1)$ exceed
      the probability of $Y = 1$ when an experimenter forces $X = 1$? Give two decimals.
    answer: '0.15'
    tolerance: 0.005
    explanation: >-
      Seeing X = 1 raises P(Z = 1) to 0.8, while forcing X = 1 leaves it at 0.5. The two
      probabilities of Y = 1 are 0.3 + 0.5 × 0.8 = 0.70 and 0.3 + 0.5 × 0.5 = 0.55.

  - id: bayesian-networks-wrong-order
    difficulty: hard
    tags: [bayesian-networks.edges, bayesian-networks.collider]
    prompt: >-
      A distribution has exactly the independences of the network $A \to C \leftarrow B$, $C \to D$.
      You build a new network for it by adding nodes in the order $D$, $C$, $A$, $B$. Each node gets
      as parents the smallest set of earlier nodes that makes it independent of the other earlier
      nodes. Which arrows result?
    options:
      - wrong: D → C, D → A, C → A and C → B
        note: Given C, A is independent of D, and B still depends on A.
      - wrong: D → C, C → A and C → B
        note: This makes A and B independent given C, but observing their common effect links them.
      - right: D → C, C → A, C → B and A → B
      - wrong: D → C, D → A, D → B and A → B
        note: D is a noisy witness of C, so it cannot screen A or B off from C.
    explanation: >-
      C depends on D, A needs C alone, and B needs both C and A because of explaining away. Adding
      effects before their causes gives a valid network, but often one with more arrows.

  - id: bayesian-networks-sum-out-a-parent
    kind: number
    difficulty: medium
    tags: [bayesian-networks.edges, bayesian-networks.chain]
    prompt: >-
      A network has exactly the arrows $H \to X_1$, $H \to X_2$, $H \to X_3$ and $X_3 \to Y$, and
      every variable is binary. Variable elimination first sums out $H$, by multiplying all the
      tables that mention it. How many entries does the resulting factor have?
    answer: '8'
    explanation: >-
      The tables that mention H are its prior and those of X₁, X₂ and X₃, so the new factor is over
      those three children. It has 2³ entries. Summing out a common cause couples all its effects,
      which is why the order of elimination matters.

  - id: bayesian-networks-sum-out-the-middle
    kind: number
    difficulty: medium
    tags: [bayesian-networks.chain, bayesian-networks.cpt]
    prompt: >-
      For the chain A → B → C, each table has a row for each value of the parent. What number is
      printed?

        ```python
        a = np.array([0.5, 0.5])
        ab = np.array([[1, 0], [0.5, 0.5]])
        bc = np.array([[0.8, 0.2], [0, 1]])
        j = a[:, None] * (ab @ bc)
        post = j[:, 1] / j[:, 1].sum()
        print(post[1].round(2))
        ```
    answer: 0.75
    explanation: >-
      The product `ab @ bc` sums out B, giving C = 1 a probability of 0.2 when A = 0 and 0.6 when A
      = 1. With equal priors, P(A = 1 given C = 1) = 0.3/(0.1 + 0.3) = 0.75.

  - id: bayesian-networks-independences-in-the-graph
    difficulty: hard
    tags: [bayesian-networks.collider, bayesian-networks.chain]
    prompt: >-
      Which of these independences does the network guarantee?

      ![A directed graph with arrows from P to R, Q to R, Q to S and R to T](figures/network.png)
    options:
      - right: P and S, given nothing
      - wrong: P and S, given T
        note: T descends from the collider R, so observing it opens the path through R and Q.
      - right: P and S, given Q and T
      - right: S and T, given R
      - wrong: S and T, given P
        note: P is not on the path S ← Q → R → T, which stays open.
    explanation: >-
      The path P → R ← Q → S is blocked at the collider R until R or its descendant T is observed.
      Observing Q as well blocks it again. The path from S to T passes through R as a chain, so
      observing R blocks that one.

  - id: bayesian-networks-parameters-of-the-graph
    kind: number
    difficulty: medium
    tags: [bayesian-networks.cpt]
    prompt: >-
      Q takes three values, and the other four variables are binary. How many free parameters do
      this network's probability tables have in all?

      ![A directed graph with arrows from P to R, Q to R, Q to S and R to T](figures/network.png)
    answer: 14
    explanation: >-
      A node needs (its values − 1) numbers for each setting of its parents: P 1, Q 2, R 6, S 3 and
      T 2, or 14 in all. A full joint table would need 47.
