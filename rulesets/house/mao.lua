houserule { title = "Mao", text = "Whoever wins a round makes one secret rule, and breaking any rule costs a card." }

use "bartok"
use "penalty-card"

set { in_secret = true }
