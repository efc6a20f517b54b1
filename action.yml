name: banrye
description: Judges solutions on their cases, with annotations and a step summary
inputs:
  arguments:
    description: What follows `banrye`, split at white space
    default: ""
  working-directory:
    description: Where to run it
    default: .
runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        echo "hash=$(find Cargo.toml Cargo.lock src -type f | sort | xargs git hash-object | git hash-object --stdin)" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/banrye
        key: banrye-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/banrye"
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        # Through the environment, so that the text is never read as shell code.
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        echo "$RUNNER_TEMP/banrye/bin" >>"$GITHUB_PATH"
        read -r -d '' -a arguments <<<"$ARGUMENTS" || true
        "$RUNNER_TEMP/banrye/bin/banrye" "${arguments[@]}"
