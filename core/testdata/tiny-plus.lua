variant { extends = "tiny" }

remove "rising"
