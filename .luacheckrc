std = "luajit"
read_globals = { "vim" }
max_line_length = 120
-- Options are set by assigning to members of these.
globals = { "vim.bo" }
