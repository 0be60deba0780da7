topic: diffusion
name: Diffusion models
area: Generative models
aliases:
  - ddpm
  - ddim
  - denoising diffusion
  - score matching
  - score-based models
  - classifier-free guidance
  - latent diffusion
  - flow matching
  - image generation
questions:
  - id: diffusion-forward-process
    difficulty: easy
    tags: [diffusion.forward]
    prompt: What does the forward process of a standard diffusion model do?
    options:
      - wrong: It gradually removes noise, with a trained network
        note: That is the reverse process.
      - wrong: It sorts the training data by difficulty
        note: It acts on each example separately.
      - right: It gradually adds noise to the data, by a fixed rule
      - wrong: It compresses the data into a short, learnt code
        note: The noisy sample keeps the shape of the data.
    explanation: >-
      The forward process corrupts data step by step until only noise is left. It has nothing to
      learn, and supplies training pairs for the denoiser.

  - id: diffusion-starting-point
    difficulty: easy
    tags: [diffusion.sampling]
    prompt: To generate a new image from scratch, what does a standard diffusion model start from?
    options:
      - wrong: An all-black image
        note: The first step expects an input that looks like noise.
      - wrong: A random training image
        note: No training data is needed at sampling time.
      - right: Pure Gaussian noise
      - wrong: The mean of the data
        note: A fixed, smooth start is unlike the noisy inputs that it was trained on.
    explanation: >-
      Sampling starts from the distribution in which the forward process ends. Different draws of
      that noise lead to different images.

  - id: diffusion-beta-sequence
    kind: text
    difficulty: easy
    tags: [diffusion.forward]
    prompt: >-
      What is the name for the sequence β₁, β₂, … that sets how much noise each forward step of a
      diffusion model adds?
    answer:
      - noise schedule
      - variance schedule
      - beta schedule
      - β schedule
      - schedule
      - noising schedule
      - diffusion schedule
      - noise variance schedule
      - noise scheduler
      - variance scheduler
      - beta scheduler
      - schedule of variances
    explanation: >-
      The noise schedule fixes the signal-to-noise ratio at every step. Linear and cosine schedules
      are common choices.

  - id: diffusion-signal-left
    kind: number
    difficulty: medium
    tags: [diffusion.forward]
    variables:
      b: [0.02, 0.05, 0.1]
      t: [10, 20, 30]
      x: [2, 4, 5]
    prompt: >-
      Each forward step of a diffusion sets x ← √(1 − β)·x + √β·ε, with fresh standard normal ε and
      β = <<b>>. Starting from x = <<x>>, what is the mean of x after <<t>> steps, to two decimals?
    answer: <<x*(1 - b)^(t/2):2>>
    tolerance: 0.01
    explanation: >-
      Each step multiplies the mean by √<<1 - b>>, so it ends at <<x*(1 - b)^(t/2):2>>. The noise
      has mean zero, and only adds variance.

  - id: diffusion-why-shrink
    difficulty: medium
    tags: [diffusion.forward]
    prompt: >-
      A forward step multiplies x by √(1 − β) before adding noise of variance β. What does that
      factor achieve?
    options:
      - wrong: The step can be undone exactly
        note: The random noise still destroys information.
      - right: Data of variance 1 keeps variance 1
      - wrong: Each pixel stays between −1 and 1
        note: Gaussian noise is unbounded.
      - wrong: The signal-to-noise ratio stays fixed
        note: That ratio falls at every step.
    explanation: >-
      The variance becomes (1 − β) × 1 + β = 1. The process tends to a standard normal instead of
      spreading without limit.

  - id: diffusion-jump-ahead
    difficulty: medium
    tags: [diffusion.training]
    prompt: Why can training use a sample at step 700 without simulating the 699 steps before it?
    options:
      - wrong: The network predicts the missing steps itself
        note: The noisy input is made without the network.
      - right: The Gaussian steps compose into a single Gaussian
      - wrong: The earlier steps are stored from the previous epoch
        note: Fresh noise is drawn each time, and nothing is stored.
      - wrong: The sample at step 700 is independent of the clean data
        note: It still holds a scaled copy of the data, and the formula uses it.
    explanation: >-
      Given the clean example, the sample at any step is a scaled copy plus Gaussian noise of known
      variance. One draw of noise therefore reaches any step directly.

  - id: diffusion-noise-target
    difficulty: easy
    tags: [diffusion.training]
    prompt: >-
      In the usual DDPM objective, what is the network trained to predict from a noisy image and its
      step number?
    options:
      - wrong: Whether the image is real or fake
        note: That is the job of a GAN's discriminator.
      - right: The noise that was mixed in
      - wrong: The class of the original image
        note: The objective needs no labels.
      - wrong: The number of steps taken so far
        note: That is given to it as an input.
    explanation: >-
      The loss is the squared error between the true and the predicted noise. It is a plain
      regression, which makes training stable.

  - id: diffusion-why-time-input
    difficulty: medium
    tags: [diffusion.training]
    prompt: Why is a diffusion model's denoiser usually given the step number t as an input?
    options:
      - wrong: The loss is computed only at the last step
        note: The loss is taken at randomly drawn steps.
      - wrong: It has to know the order of the pixels in the image
        note: The step number says nothing about position in the image.
      - wrong: The step number tells it which class to draw
        note: A class or caption is a separate input.
      - right: One set of weights serves all of the noise levels
    explanation: >-
      The same network handles faint and heavy noise, and the right output depends on which it
      faces. The step is usually passed in as an embedding.

  - id: diffusion-clean-estimate
    kind: number
    difficulty: medium
    tags: [diffusion.training]
    variables:
      x: [0.5, 1, 1.4, 2]
      n: [-1, -0.5, 0.5, 1.5]
      a: [0.36, 0.64]
    prompt: >-
      A noisy sample is made as $x_t = \sqrt{\bar{\alpha}}\, x_0 + \sqrt{1 - \bar{\alpha}}\,
      \epsilon$, where $\bar{\alpha}$ is <<a>>. The sample is <<x>>, and the network predicts a
      noise of <<n>>. Which estimate of $x_0$ does that imply, to two decimals?
    answer: <<(x - sqrt(1 - a)*n)/sqrt(a):2>>
    tolerance: 0.01
    explanation: >-
      Solving for x₀ gives (<<x>> − <<sqrt(1 - a)>> × <<n:()>>)/<<sqrt(a)>> =
      <<(x - sqrt(1 - a)*n)/sqrt(a):2>>. Predicting the noise and predicting the clean data are two
      forms of one estimate.

  - id: diffusion-loss-floor
    difficulty: hard
    tags: [diffusion.training]
    prompt: >-
      Scalar data $x_0$ is normal with mean 0 and variance 4. It is noised as $x_t =
      \sqrt{\bar{\alpha}}\, x_0 + \sqrt{1 - \bar{\alpha}}\, \epsilon$, with $\bar{\alpha} = 0.5$ and
      independent $\epsilon \sim N(0, 1)$. Over all functions $f$, what is the smallest value of
      $\mathbb{E}[(\epsilon - f(x_t))^2]$?
    options:
      - wrong: '0.5'
        note: That is the answer for data of variance 1.
      - wrong: '0.2'
        note: That is the share of the noise's variance that can be explained.
      - wrong: '0'
        note: >-
          Many pairs of data and noise give the same noisy sample, so ε cannot be recovered exactly.
      - right: '0.8'
    explanation: >-
      The best f is the conditional mean, which leaves Var(ε) − Cov(ε, xₜ)²/Var(xₜ) = 1 − 0.5/2.5 =
      0.8. Even a perfect denoiser has a positive loss, so a loss that levels off is no sign of
      failure.

  - id: diffusion-implied-weighting
    kind: number
    difficulty: medium
    tags: [diffusion.training]
    prompt: >-
      Let $x_t = \sqrt{\bar{\alpha}}\, x_0 + \sqrt{1 - \bar{\alpha}}\, \epsilon$. A noise prediction
      $\hat{\epsilon}$ implies an estimate $\hat{x}_0$ through the same equation, so that
      $\|\epsilon - \hat{\epsilon}\|^2 = w \|x_0 - \hat{x}_0\|^2$ for a weight $w$ that depends on
      $\bar{\alpha}$. How many times as large is $w$ at $\bar{\alpha} = 0.9$ as at $\bar{\alpha} =
      0.2$?
    answer: 36
    tolerance: 0.1
    explanation: >-
      The weight is the signal-to-noise ratio ᾱ/(1 − ᾱ), which is 9 and 0.25, a ratio of 36.
      Subtract the two equations for the same xₜ to see this. Predicting noise thus stresses errors
      in the clean image at low noise levels.

  - id: diffusion-score-name
    kind: text
    difficulty: easy
    tags: [diffusion.score]
    prompt: >-
      In diffusion models, what is the gradient of the log-density with respect to the data, ∇ₓ log
      p(x), called?
    answer:
      - score
      - score function
      - Stein score
      - Stein score function
      - Stein's score
      - score vector
      - score field
    explanation: >-
      The score points in the direction in which the density rises fastest. A noise predictor
      estimates it, up to a negative scale factor.

  - id: diffusion-no-normaliser
    difficulty: medium
    tags: [diffusion.score]
    prompt: >-
      A density is known only up to a constant: p(x) = exp(−E(x))/Z. Why can its score be found
      without Z?
    options:
      - wrong: Z cancels against the variance of the added noise
        note: No noise is involved in this identity.
      - right: log Z is constant in x, so its gradient is zero
      - wrong: The score is needed only at the mode of the density
        note: It is defined, and used, everywhere.
      - wrong: Z equals 1 for any function E that is smooth
        note: Z is an integral that can take any positive value.
    explanation: >-
      Since log p(x) = −E(x) − log Z, the score is −∇E(x). Score-based models thereby avoid an
      intractable integral.

  - id: diffusion-two-point-denoiser
    difficulty: hard
    tags: [diffusion.score]
    prompt: >-
      Data $x_0$ is $+1$ or $-1$ with equal probability, and you observe $x = x_0 + \sigma \epsilon$
      with $\sigma = 1$ and standard normal $\epsilon$. Let $p$ be the density of $x$. What is the
      score $\frac{d}{dx} \ln p(x)$ at $x = 0.5$?
    options:
      - wrong: '0.50'
        note: That is the score of the nearer component alone.
      - right: −0.04
      - wrong: '0.46'
        note: That is the denoised estimate, before x is subtracted.
      - wrong: −0.50
        note: This treats the noisy data as one standard normal.
    explanation: >-
      The score is (E[x₀|x] − x)/σ², and here E[x₀|x] = tanh(0.5) ≈ 0.46, giving −0.04. It averages
      the two components' scores by their posterior weights. At this noise level the two modes have
      merged into one at 0.

  - id: diffusion-one-jump
    difficulty: medium
    tags: [diffusion.sampling]
    prompt: >-
      A perfect, unconditional denoiser trained with squared error is given pure noise, with no
      signal left in it. It is asked for the clean image in one jump. What does it output?
    options:
      - wrong: A sharp, typical image
        note: Squared error is minimised by an average, not by a sample.
      - wrong: The nearest training image
        note: The input carries no signal, so all images are equally plausible.
      - wrong: The noise that it was given
        note: That would be a very poor estimate of a clean image.
      - right: The mean of the data
    explanation: >-
      Its output is the conditional mean, and pure noise says nothing about which image to choose.
      Many small steps let the sample commit gradually to one image.

  - id: diffusion-why-slow
    difficulty: easy
    tags: [diffusion.sampling]
    prompt: Why is sampling from a standard diffusion model slower than from a GAN of similar size?
    options:
      - wrong: It produces the image one pixel at a time
        note: Each step updates all pixels together.
      - wrong: It searches the training set at each step
        note: The training set is not used in sampling.
      - right: It runs its network many times in sequence
      - wrong: It updates its weights for each new image
        note: The weights are fixed after training.
    explanation: >-
      Each denoising step is a full forward pass, and needs the result of the step before. A GAN
      needs a single pass.

  - id: diffusion-deterministic-sampler
    kind: multi
    difficulty: medium
    tags: [diffusion.sampling]
    prompt: >-
      A trained DDPM is sampled with deterministic DDIM instead of its original sampler. Which
      statements are true?
    options:
      - right: Steps can be skipped to save time
      - wrong: The network must be retrained first
        note: DDIM uses the same noise predictor.
      - wrong: Every starting noise gives the same image
        note: The starting noise is the source of the variety.
      - right: The same starting noise always gives the same image
    explanation: >-
      DDIM adds no fresh noise, so it maps each starting point to one image. It can follow that path
      in fewer, longer steps, at some cost in accuracy.

  - id: diffusion-guidance-trade
    difficulty: medium
    tags: [diffusion.guidance]
    prompt: >-
      In a text-to-image diffusion model, what is the usual effect of raising the classifier-free
      guidance scale from 1 to 7?
    options:
      - wrong: Each image takes seven times as many steps
        note: The scale is a weight, and the step count is set separately.
      - right: Images follow the prompt more closely and vary less
      - wrong: The images come out at a higher resolution
        note: The output size is unchanged.
      - wrong: Images vary more and follow the prompt less closely
        note: That is the effect of lowering the scale.
    explanation: >-
      Guidance exaggerates the difference between the conditional and unconditional predictions.
      That favours images typical of the prompt, at the cost of variety.

  - id: diffusion-guided-gaussian
    kind: number
    difficulty: hard
    tags: [diffusion.guidance]
    prompt: >-
      At one noise level, the unconditional density is $N(0, 4)$ and the conditional one is $N(2,
      1)$, where the second argument is the variance. Call their scores $s_u$ and $s_c$. Guidance
      uses $s = s_u + w (s_c - s_u)$ with $w = 3$. This $s$ is the score of a Gaussian. What is its
      mean?
    answer: 2.4
    tolerance: 0.01
    explanation: >-
      The scores are −x/4 and 2 − x, so s = 6 − 2.5x, which is zero at x = 2.4. The variance is
      1/2.5 = 0.4. Guidance pushes the mean past the conditional one and narrows the distribution.

  - id: diffusion-crossing-paths
    difficulty: hard
    tags: [diffusion.score]
    prompt: >-
      Flow matching draws noise $x_0 \sim N(0, 1)$ and, independently, data $x_1 \sim N(0, 9)$,
      where 9 is the variance. It forms $x_t = (1 - t) x_0 + t x_1$, and fits $v(x_t, t)$ to the
      target $x_1 - x_0$ by least squares. What is the best $v(x, t)$ at $t = 0.5$?
    options:
      - right: 1.6x
      - wrong: '0'
        note: The target has mean 0 overall, but it is correlated with the point reached.
      - wrong: 4x
        note: This is the covariance, not yet divided by the variance of the point.
      - wrong: x
        note: That is the answer if each noise is paired with the data point 3x₀.
    explanation: >-
      The best v is the conditional mean of the target, which is linear for Gaussians. The
      covariance of the target with xₜ is 4.5 − 0.5 = 4, and xₜ has variance 2.5, so v = 1.6x. The
      field averages all of the straight paths that cross at a point.

  - id: diffusion-latent-space
    kind: card
    difficulty: easy
    tags: [diffusion.sampling]
    prompt: What is latent diffusion, and why is it cheaper than diffusion on pixels?
    answer: >-
      An autoencoder compresses images, and the diffusion runs on its much smaller codes. The
      decoder is run once at the end to give the image.
    explanation: >-
      The many denoising steps each handle far fewer numbers. Detail that the autoencoder cannot
      represent is lost.
