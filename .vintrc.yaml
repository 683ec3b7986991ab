cmdargs:
  severity: style_problem
