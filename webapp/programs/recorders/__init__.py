"""The recorders, one for each language. docs/recordings.md says what they write."""
