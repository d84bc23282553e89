game { seats = 3 }

cards { value = range(1, 14), face = "w{value}" }
action "rest" {}
