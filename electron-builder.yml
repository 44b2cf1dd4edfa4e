appId: org.fellform.editor
productName: Fellform
directories:
  buildResources: resources
  output: dist
# Every dependency is bundled into out/.
npmRebuild: false
files:
  - out/**
  - '!node_modules/**'
# Worker threads load their code from real files.
asarUnpack:
  - out/node/**
linux:
  category: Graphics
