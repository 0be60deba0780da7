topic: vae-gan
name: VAEs and GANs
area: Generative models
aliases:
  - vae
  - vaes
  - gan
  - gans
  - variational autoencoders
  - generative adversarial networks
  - elbo
  - variational inference
  - mode collapse
  - wasserstein
questions:
  - id: vae-gan-bound-name
    kind: text
    difficulty: easy
    tags: [vae-gan.elbo]
    prompt: >-
      A VAE cannot compute log p(x) exactly, so it maximises a quantity that never exceeds it. What
      is that quantity called?
    answer:
      - evidence lower bound
      - ELBO
      - variational lower bound
      - variational bound
      - VLB
      - evidence lower bound (ELBO)
      - ELBO (evidence lower bound)
      - negative variational free energy
      - negative free energy
      - evidence lower bound objective
      - lower bound on the evidence
      - variational evidence lower bound
    explanation: >-
      The evidence lower bound is the expected log-likelihood of the reconstruction minus a KL term.
      Raising it improves the model, or tightens the bound, or both.

  - id: vae-gan-kl-term-role
    difficulty: easy
    tags: [vae-gan.elbo]
    prompt: In a VAE's loss, what does the KL term pull the encoder's distribution q(z|x) towards?
    options:
      - wrong: A single point for each input
        note: Shrinking the variance to zero makes the KL term infinite.
      - wrong: The distribution of class labels
        note: A plain VAE uses no labels.
      - right: The prior over the latent code
      - wrong: The distribution of the pixels
        note: That lives in data space, and q is over codes.
    explanation: >-
      The KL term keeps the codes close to the prior, usually a standard normal. Codes drawn from
      the prior then fall where the decoder has been trained.

  - id: vae-gan-gaussian-kl
    kind: number
    difficulty: medium
    tags: [vae-gan.elbo]
    variables:
      m: [0.5, 1, 1.5, 2]
      s: [0.2, 0.5, 2]
    prompt: >-
      A VAE's encoder outputs a one-dimensional Gaussian with mean <<m>> and standard deviation
      <<s>>. What is its KL divergence from the standard normal prior, KL(q ‖ p), in nats to two
      decimals?
    answer: <<(m^2 + s^2 - 1 - 2*ln(s))/2:2>>
    tolerance: 0.01
    explanation: >-
      The divergence is ½(μ² + σ² − 1 − ln σ²) = <<(m^2 + s^2 - 1 - 2*ln(s))/2:2>>. It is zero only
      for μ = 0 and σ = 1.

  - id: vae-gan-bound-gap
    kind: number
    difficulty: hard
    tags: [vae-gan.elbo]
    prompt: >-
      A model has a binary latent $z$ with $p(z{=}1) = 0.5$. For one observation $x$, $p(x|z{=}1) =
      0.4$ and $p(x|z{=}0) = 0.1$. The encoder gives $q(z{=}1|x) = 0.5$. With the model held fixed,
      by how many nats could a better encoder raise $\mathbb{E}_q[\ln p(x|z)] - \mathrm{KL}(q \|
      p(z))$? Give two decimals.
    answer: 0.22
    tolerance: 0.007
    explanation: >-
      The bound is now ½ ln 0.4 + ½ ln 0.1 = ln 0.2, and its maximum is ln p(x) = ln 0.25. The gap,
      ln 1.25 ≈ 0.22, is the KL divergence of q from the true posterior (0.8, 0.2). Matching the
      prior is not the encoder's goal.

  - id: vae-gan-log-variance
    difficulty: medium
    tags: [vae-gan.latent]
    prompt: >-
      A VAE's encoder outputs a mean of 1 and a log-variance of ln 9. The standard normal noise
      drawn is ε = −0.5. Which latent sample does the reparameterisation trick give?
    options:
      - wrong: −0.1
        note: This multiplies the noise by the log-variance itself.
      - wrong: '0.5'
        note: This adds the noise without scaling it.
      - wrong: −3.5
        note: This multiplies the noise by the variance instead of the standard deviation.
      - right: −0.5
    explanation: >-
      The standard deviation is exp(½ ln 9) = 3, so z = 1 + 3 × (−0.5) = −0.5. Encoders output a
      log-variance because it can be any real number.

  - id: vae-gan-posterior-collapse
    difficulty: medium
    tags: [vae-gan.latent]
    prompt: >-
      A VAE with a powerful autoregressive decoder ends training with a KL term of almost zero for
      every input. What does that indicate?
    options:
      - right: The code carries almost no information about the input
      - wrong: Each input has its own region of the latent space
        note: Separate regions would cost a positive KL term.
      - wrong: The decoder rebuilds each input perfectly from its code
        note: Codes that all follow the prior cannot tell inputs apart.
      - wrong: The encoder's variances have all shrunk to nearly zero
        note: That would make the KL term very large.
    explanation: >-
      If q(z|x) equals the prior for every x, then z is independent of x. This is posterior
      collapse: the decoder models the data without using the code.

  - id: vae-gan-rate-bound
    difficulty: hard
    tags: [vae-gan.latent]
    prompt: >-
      A data set has 16 distinct, equally likely inputs. A VAE's decoder can identify the input
      without error from a single sample $z \sim q(z|x)$. Over all encoders and all priors $p(z)$,
      what is the smallest possible mean of $\mathrm{KL}(q(z|x) \| p(z))$ over the inputs, in bits?
    options:
      - wrong: '16'
        note: That is the number of inputs. The information is its logarithm.
      - wrong: '2.77'
        note: That is the value in nats.
      - wrong: '0'
        note: Then the code would be independent of the input, and could not identify it.
      - right: '4'
    explanation: >-
      The mean KL term is the mutual information between x and z, plus the divergence of the average
      code distribution from the prior. Identifying one of 16 inputs takes 4 bits of information.
      The second part is zero when the prior equals that average.

  - id: vae-gan-blurry
    difficulty: medium
    tags: [vae-gan.latent]
    prompt: Why does a VAE with a fixed-variance Gaussian decoder tend to output blurry images?
    options:
      - wrong: It adds Gaussian blur to its training images
        note: The training images are left as they are.
      - right: Its best output is the mean of the images that fit a code
      - wrong: Its discriminator is too weak to notice detail
        note: A VAE has no discriminator.
      - wrong: Its KL term directly penalises sharp edges in the image
        note: That term is computed on codes, not on pixels.
    explanation: >-
      A Gaussian likelihood amounts to squared error, which is minimised by a conditional mean.
      Where several sharp images share a code, their average is blurred.

  - id: vae-gan-heavier-kl
    kind: multi
    difficulty: medium
    tags: [vae-gan.elbo]
    prompt: >-
      A VAE's KL term is multiplied by β = 8 instead of 1, and it is retrained. What should you
      expect?
    options:
      - right: Worse reconstructions
      - right: Code distributions nearer to the prior
      - wrong: Encoder variances closer to zero
        note: They are pulled towards the prior's variance of 1.
      - wrong: More information about the input in the code
        note: The KL term is an upper bound on that information, and it is being squeezed.
    explanation: >-
      A larger β makes information in the code more expensive. The model stores less, and so
      reconstructs less well.

  - id: vae-gan-the-critic
    kind: text
    difficulty: easy
    tags: [vae-gan.adversarial]
    prompt: >-
      In a GAN, what is the network that tries to tell real samples from generated ones called?
    answer:
      - discriminator
      - critic
      - discriminator network
      - discriminator model
      - discriminative network
      - D
      - discriminative model
    explanation: >-
      The discriminator is a classifier of real against generated data. The generator is trained to
      make it fail.

  - id: vae-gan-generator-signal
    difficulty: easy
    tags: [vae-gan.adversarial]
    prompt: Where does a standard GAN's generator get its training signal?
    options:
      - right: From gradients passed back through the discriminator
      - wrong: From the likelihood that it gives to the training data
        note: A GAN has no tractable likelihood.
      - wrong: From an encoder that maps real images back to noise
        note: A standard GAN has no encoder.
      - wrong: From the pixel error against a paired real image
        note: A noise vector has no real image paired with it.
    explanation: >-
      The generator follows the gradient that makes its samples look more real to the discriminator.
      It never sees the real data directly.

  - id: vae-gan-best-discriminator
    kind: number
    difficulty: medium
    tags: [vae-gan.adversarial]
    variables:
      a: [0.2, 0.3, 0.6, 0.9]
      b: [0.1, 0.4, 0.5, 1.2]
    prompt: >-
      At a point x, the data density is <<a>> and the generator's density is <<b>>. A discriminator
      is trained to optimality with the original GAN loss, on equal numbers of real and generated
      samples. What probability of being real does it give x, to two decimals?
    answer: <<a/(a + b):2>>
    tolerance: 0.01
    explanation: >-
      The best output is the data density over the sum of the two, <<a>>/<<a + b>> =
      <<a/(a + b):2>>. It is ½ everywhere once the generator matches the data.

  - id: vae-gan-saturating-loss
    kind: number
    difficulty: medium
    tags: [vae-gan.adversarial]
    prompt: >-
      A discriminator outputs $D = \sigma(a)$ for a generated sample, where $a$ is its logit. The
      generator can minimise either $L_1 = \ln(1 - D)$ or $L_2 = -\ln D$. Early in training $D =
      0.02$. What is the ratio of $|\partial L_2 / \partial a|$ to $|\partial L_1 / \partial a|$?
    answer: 49
    tolerance: 0.1
    explanation: >-
      The two derivatives are −(1 − D) and −D, so the ratio is 0.98/0.02 = 49. The minimax loss L₁
      gives almost no gradient when fakes are easy to spot, which is why L₂ is used in practice.

  - id: vae-gan-few-kinds
    kind: text
    difficulty: easy
    tags: [vae-gan.failure]
    prompt: >-
      A GAN trained on all ten digits produces convincing 1s and 7s and nothing else. What is this
      failure called?
    answer:
      - mode collapse
      - mode dropping
      - partial mode collapse
      - mode collapsing
      - mode drop
      - missing modes
      - Helvetica scenario
    explanation: >-
      In mode collapse the generator covers only part of the data distribution. Its loss asks each
      sample to look real, and has no direct term for what is missing.

  - id: vae-gan-rotating-game
    difficulty: hard
    tags: [vae-gan.failure]
    prompt: >-
      In a toy adversarial game, one player minimises $V(x, y) = xy$ over $x$ while the other
      maximises it over $y$. They take simultaneous gradient steps with the same fixed rate $\eta >
      0$, from $(1, 1)$. What happens to their distance from the equilibrium $(0, 0)$?
    options:
      - wrong: It shrinks to zero if η is small enough
        note: Each step is at right angles to the position, so it never moves inwards.
      - wrong: It stays constant as they circle round
        note: That holds in continuous time. A finite step along a tangent moves outwards.
      - wrong: It grows only if η is greater than 1
        note: The factor √(1 + η²) exceeds 1 for every positive η.
      - right: It grows at every step, for any η
    explanation: >-
      The update is (x − ηy, y + ηx), which multiplies x² + y² by 1 + η². The players spiral
      outwards. Gradient steps in a game need not converge, even when the same steps on a single
      loss would.

  - id: vae-gan-disjoint-supports
    difficulty: medium
    tags: [vae-gan.divergences]
    prompt: >-
      The data distribution $P$ is uniform on $[0, 1]$, and the generator's $Q_\theta$ is uniform on
      $[\theta, \theta + 1]$. As $\theta$ falls from 5 to 3, what happens to the Jensen–Shannon
      divergence and to the Wasserstein-1 distance between $P$ and $Q_\theta$?
    options:
      - wrong: JS stays at ln 2; Wasserstein falls from 4 to 2
        note: Those are the gaps between the intervals, but every point must move by θ.
      - right: JS stays at ln 2; Wasserstein falls from 5 to 3
      - wrong: JS falls steadily; Wasserstein falls from 4 to 2
        note: JS cannot tell how far apart disjoint supports are, and each point must move by θ.
      - wrong: JS stays infinite; Wasserstein falls from 4 to 2
        note: It is KL that is infinite, while JS is at most ln 2. Each point must move by θ.
    explanation: >-
      With disjoint supports JS is ln 2 however far apart they are, so it gives no gradient. The
      Wasserstein distance is the distance that the mass must travel, θ, and so rewards getting
      closer.

  - id: vae-gan-lipschitz
    difficulty: medium
    tags: [vae-gan.divergences]
    prompt: Why does a Wasserstein GAN clip its critic's weights or penalise its gradient norm?
    options:
      - wrong: To keep its output between 0 and 1
        note: The critic's output is an unbounded score.
      - right: To limit how fast its output can change with its input
      - wrong: To make it use as few of its weights as possible
        note: Neither device aims at sparsity.
      - wrong: To keep the noise input normally distributed
        note: The noise is drawn from a fixed distribution anyway.
    explanation: >-
      The distance is the largest gap in mean score over 1-Lipschitz functions. An unconstrained
      critic could widen the gap without limit by scaling itself up.

  - id: vae-gan-covering-or-seeking
    difficulty: medium
    tags: [vae-gan.divergences]
    prompt: >-
      A single Gaussian q is fitted to data p that has two equal, narrow, widely separated modes.
      What does minimising KL(p ‖ q), as maximum likelihood does, give?
    options:
      - wrong: A narrow Gaussian on one of the modes
        note: That is typical of the reverse divergence, KL(q ‖ p).
      - right: A wide Gaussian that spans both modes
      - wrong: No solution, as the divergence is infinite
        note: A Gaussian is positive everywhere, so the divergence is finite.
      - wrong: A narrow Gaussian midway between the modes
        note: It would give the data almost no density.
    explanation: >-
      Maximum likelihood matches the mean and variance of the data, so q stretches over both modes.
      It is punished heavily for missing data, and little for covering the empty gap.

  - id: vae-gan-fid
    difficulty: medium
    tags: [vae-gan.evaluation]
    prompt: What does the Fréchet inception distance (FID) compare?
    options:
      - wrong: The likelihoods of real and generated images
        note: It evaluates no likelihood under the model.
      - wrong: The final losses of the generator and of the discriminator
        note: It needs only samples, and applies to any kind of generator.
      - right: Means and covariances of features of real and generated images
      - wrong: The pixels of each generated image and of its nearest real image
        note: It compares two sets as wholes, in a feature space.
    explanation: >-
      FID fits a Gaussian to each set's features from a pre-trained network, and measures the
      distance between the two. It responds to both quality and variety, but does not punish copying
      the training set.

  - id: vae-gan-precision-recall
    difficulty: easy
    tags: [vae-gan.evaluation]
    prompt: >-
      A generator's samples all look real, but they cover only a small part of the variety in the
      data. How is this described?
    options:
      - right: High precision and low recall
      - wrong: Low precision and high recall
        note: That is wide coverage with many unrealistic samples.
      - wrong: High precision and high recall
        note: Missing most of the variety means that recall is low.
      - wrong: Low precision and low recall
        note: Realistic samples mean that precision is high.
    explanation: >-
      Precision is the share of samples that look like data, and recall is the share of the data
      that the samples cover. A single score can hide the trade-off between them.

  - id: vae-gan-linear-vae
    kind: multi
    difficulty: hard
    tags: [vae-gan.elbo]
    prompt: >-
      Consider a VAE with a scalar latent, the prior $p(z) = N(0, 1)$ and the fixed decoder $p(x|z)
      = N(2z, 1)$, where the second argument is the variance. For the observation $x = 5$, the
      encoder outputs $q(z) = N(m, s^2)$. The parameters $m$ and $s$ are chosen to maximise $J =
      \mathbb{E}_q[\ln p(x|z)] - \beta\, \mathrm{KL}(q \| p(z))$, for a given weight $\beta > 0$.
      Setting $\beta = 1$ makes $J$ the usual evidence lower bound. Which statements about the
      optimal encoder are true?
    options:
      - wrong: With β = 1, s would be larger if x were further from 0
        note: The terms in s do not involve x.
      - right: With β = 1, the maximum of J equals ln p(x)
      - right: With β = 4, m = 1.25 and s² = 0.5
      - wrong: With β = 1, m = 2.5, so that the decoder's mean is x
        note: The prior pulls the mean in, to 2.
    explanation: >-
      Setting the derivatives to zero gives m = 10/(4 + β) and s² = β/(4 + β). With β = 1 this is
      N(2, 0.2), the exact posterior, so the bound is tight. A larger β moves q towards the prior.

  - id: vae-gan-compare-families
    kind: card
    difficulty: easy
    tags: [vae-gan.evaluation]
    prompt: What are the usual strengths and weaknesses of VAEs and GANs?
    answer: >-
      A VAE trains stably, has an encoder and bounds the likelihood, but its samples are often
      blurry. A GAN gives sharp samples, but can be unstable, drop modes and offers no likelihood.
    explanation: >-
      Both generate in one pass from a latent code. The differences come from their objectives: a
      likelihood bound against an adversarial game.
