houserule { fits = { "crazy-eights", "hate" }, text = "An empty draw pile is refilled from under the top discard." }

use "recycling"
