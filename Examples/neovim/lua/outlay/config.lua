return {
  cmd = { "outlay" },
  page_size = 100,
}
