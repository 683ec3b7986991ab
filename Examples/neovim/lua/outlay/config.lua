--- The options, which `setup` overrides.
---@type { cmd: string[], page_size: integer }
return {
  cmd = { "outlay" },
  page_size = 100,
}
