setting "pass_size" { default = 7 }
