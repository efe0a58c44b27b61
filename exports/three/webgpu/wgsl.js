// GLSL to WGSL, by three.js's own transpiler. Its encoder knows no types and drops some brackets, so
// its expressions and declarations are replaced here. Uniforms are left undeclared, for GlslLibrary.
import GLSLDecoder from 'three/addons/transpiler/GLSLDecoder.js';
import WGSLEncoder from 'three/addons/transpiler/WGSLEncoder.js';

/** WGSL wants all their arguments of one width, where GLSL widens a number. */
const OF_ONE_WIDTH = new Set(['clamp', 'max', 'min', 'mix', 'smoothstep', 'step']);
const RESULTS = { distance: 'float', dot: 'float', length: 'float', textureSize: 'ivec2', texture: 'vec4', textureGrad: 'vec4', textureLod: 'vec4' };
const TESTS = new Set(['<', '>', '<=', '>=', '==', '!=', '&&', '||']);
const CONSTRUCTOR = /^(bool|int|uint|float|i?vec\d)$/;

const widthOf = (type) => Number(/^i?vec(\d)$/.exec(type)?.[1] ?? 1);
const widest = (types) => types.reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));

/** WGSL reserves many plain words, such as `from` and `target`. None ends in an underscore. */
const unreserved = (name) => `${name}_`;

class Decoder extends GLSLDecoder {
  /** After an `if` with no braces, `return a + b` would be read as the sum of `return a` and `b`. */
  parseExpression() {
    return this.getToken().str === 'return' ? this.parseReturn() : super.parseExpression();
  }

  /** A hexadecimal number would lose its `u`. */
  parseExpressionFromTokens(tokens) {
    const node = super.parseExpressionFromTokens(tokens);
    if (node?.isNumber && tokens.length === 1 && tokens[0].str.endsWith('u')) node.type = 'uint';
    return node;
  }
}

class Encoder extends WGSLEncoder {
  constructor(isVertexStage) {
    super();
    this.isVertexStage = isVertexStage;
    /** `{code, type}` of each variable in scope. */
    this.scope = new Map();
    this.assigned = new Set();
  }

  emit(program) {
    return program.body.map((definition) => this.emitDefinition(definition)).join('\n');
  }

  emitDefinition(node) {
    if (node.isFunctionDeclaration) return this.emitFunction(node);
    if (node.isStructDefinition) {
      this.structs.set(node.name, new Map(node.members.map(({ name, type }) => [name, type])));
      return `struct ${node.name} { ${node.members.map(({ name, type }) => this.typed(unreserved(name), type)).join(', ')} }`;
    }
    this.scope.set(node.name, { code: node.name, type: node.type });
    if (node.isUniform) return '';
    const declared = `${node.immutable ? 'const' : 'var<private>'} ${this.typed(node.name, node.type)}`;
    return `${declared}${node.value ? ` = ${this.emitExpression(node.value)}` : ''};\n${node.next ? this.emitDefinition(node.next) : ''}`;
  }

  typed(name, type) {
    return `${name}: ${this.getWgslType(type)}`;
  }

  /** Parameters are read-only, so one that is assigned to is copied first. */
  emitFunction(node) {
    this.functions.set(node.name, node);
    this.assigned.clear();
    const body = this.scoped(() => {
      for (const { name, type } of node.params) this.scope.set(name, { code: unreserved(name), type });
      return this.emitBody(node.body);
    });
    const copied = node.params.map(({ name }) => unreserved(name)).filter((name) => this.assigned.has(name));
    const parameters = node.params.map(({ name, type }) => this.typed(unreserved(name) + (copied.includes(unreserved(name)) ? 'given' : ''), type));
    const result = node.type === 'void' ? '' : ` -> ${this.getWgslType(node.type)}`;
    return `fn ${node.name}(${parameters.join(', ')})${result} {\n${copied.map((name) => `\tvar ${name} = ${name}given;\n`).join('')}${body}\n}`;
  }

  scoped(emit) {
    const outside = this.scope;
    this.scope = new Map(outside);
    const code = emit();
    this.scope = outside;
    return code;
  }

  emitBody(body) {
    return this.scoped(() => super.emitBody(body));
  }

  emitFor(node) {
    return this.scoped(() => super.emitFor(node));
  }

  emitVariables(node) {
    const value = node.value ? ` = ${this.emitExpression(node.value)}` : '';
    this.scope.set(node.name, { code: unreserved(node.name), type: node.type });
    return `var ${this.typed(unreserved(node.name), node.type)}${value}${node.next ? `; ${this.emitVariables(node.next)}` : ''}`;
  }

  emitExpression(node) {
    return this.term(node)?.code ?? super.emitExpression(node);
  }

  /** The `{code, type}` of an expression. Undefined for any other statement. */
  term(node) {
    if (!node) return undefined;
    if (node.isNumber) return { code: node.value + (node.type === 'uint' ? 'u' : ''), type: node.type };
    if (node.isAccessor) return this.variable(node.property.split('.'));
    if (node.isAccessorElements) return this.member(this.term(node.object), node.elements.flatMap(({ value }) => value.property.split('.')));
    if (node.isFunctionCall) return this.call(node.name, node.params.map((each) => this.term(each)));
    if (node.isOperator) return this.operation(node);
    if (node.isTernary) return this.choice(this.term(node.cond), this.term(node.left), this.term(node.right));
    if (!node.isUnary) return undefined;
    const { code, type } = this.term(node.expression);
    if (node.type !== '++' && node.type !== '--') return { code: `(${node.type.replace('+', '')}${code})`, type };
    this.assigned.add(code.split('.')[0]);
    return { code: `${code} ${node.type[0]}= 1`, type };
  }

  variable([name, ...members]) {
    if (name === 'true' || name === 'false') return { code: name, type: 'bool' };
    if (!this.scope.has(name)) throw new Error(`Halflight: the shader uses "${name}", which it does not declare.`);
    return this.member(this.scope.get(name), members);
  }

  member({ code, type }, [name, ...rest]) {
    if (name === undefined) return { code, type };
    if (this.structs.has(type)) return this.member({ code: `${code}.${unreserved(name)}`, type: this.structs.get(type).get(name) }, rest);
    const scalar = type.startsWith('i') ? 'int' : 'float';
    const swizzled = name.length === 1 ? scalar : type.slice(0, -1) + name.length;
    return this.member({ code: `${code}.${name}`, type: swizzled }, rest);
  }

  operation(node) {
    const left = this.term(node.left);
    if (node.type === '.') return this.member(left, node.right.property.split('.'));
    const right = this.term(node.right);
    if (node.type.endsWith('=') && !TESTS.has(node.type)) return { code: this.assignment(left, node.type, right), type: left.type };
    const operand = node.type === '<<' || node.type === '>>' ? `u32(${right.code})` : right.code;
    return { code: `(${left.code} ${node.type} ${operand})`, type: TESTS.has(node.type) ? 'bool' : widest([left.type, right.type]) };
  }

  /** WGSL assigns to one component at a time. */
  assignment(left, operator, right) {
    this.assigned.add(left.code.split('.')[0]);
    const [, vector, swizzle] = /^(.*)\.([xyzwrgba]{2,4})$/.exec(left.code) ?? [];
    if (!swizzle) return `${left.code} ${operator} ${right.code}`;
    const each = [...swizzle].map((component, k) => `${vector}.${component} ${operator} whole[${k}];`);
    return `{ let whole = ${this.getWgslType(left.type)}(${right.code}); ${each.join(' ')} }`;
  }

  /** Both sides are worked out, which only costs time: the shading has no side effects. */
  choice(test, ifTrue, ifFalse) {
    const code = this.structs.has(ifTrue.type)
      ? `array(${ifFalse.code}, ${ifTrue.code})[i32(${test.code})]`
      : `select(${ifFalse.code}, ${ifTrue.code}, ${test.code})`;
    return { code, type: ifTrue.type };
  }

  call(name, terms) {
    const codes = terms.map(({ code }) => code);
    const isOwn = this.functions.has(name) || this.structs.has(name);
    if (isOwn) return { code: `${name}(${codes.join(', ')})`, type: this.functions.get(name)?.type ?? name };
    if (CONSTRUCTOR.test(name)) return { code: `${this.getWgslType(name)}(${codes.join(', ')})`, type: name };
    const type = RESULTS[name] ?? widest(terms.map((term) => term.type));
    const widened = terms.map((term) => (OF_ONE_WIDTH.has(name) && widthOf(term.type) < widthOf(type) ? `${this.getWgslType(type)}(${term.code})` : term.code));
    return { code: this.builtIn(name, widened), type };
  }

  builtIn(name, codes) {
    const all = codes.join(', ');
    const sampled = [codes[0], `${codes[0]}_sampler`, ...codes.slice(1)].join(', ');
    switch (name) {
      case 'atan': return `${codes.length === 2 ? 'atan2' : 'atan'}(${all})`;
      case 'dFdx': return `dpdx(${all})`;
      // WebGPU's pixels are counted from the top.
      case 'dFdy': return `(-dpdy(${all}))`;
      case 'texture': return this.isVertexStage ? `textureSampleLevel(${sampled}, 0.0)` : `textureSample(${sampled})`;
      case 'textureGrad': return `textureSampleGrad(${sampled})`;
      case 'textureLod': return `textureSampleLevel(${sampled})`;
      case 'textureSize': return `vec2i(textureDimensions(${all}))`;
      default: return `${name}(${all})`;
    }
  }
}

/** `glsl` has no comments, preprocessor lines, arrays, matrices or `out` parameters. */
export function toWgsl(glsl, isVertexStage) {
  return new Encoder(isVertexStage).emit(new Decoder().parse(glsl));
}
