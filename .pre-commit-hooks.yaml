- id: banrye
  name: banrye
  description: Judges what the commit affects
  language: rust
  entry: banrye
  args: [--changed, HEAD, --quiet]
  pass_filenames: false
  always_run: true
