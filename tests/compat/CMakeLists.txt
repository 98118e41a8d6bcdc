# Programs and files of the release, held against this build.
