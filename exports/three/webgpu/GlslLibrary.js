// Lets a node material call GLSL: as it is on the WebGL2 backend, and as WGSL on WebGPU.
import { nodeObject, texture, uniform, vec2 } from 'three/tsl';
import { CodeNode, Node } from 'three/webgpu';
import { toWgsl } from './wgsl.js';

const UNIFORM = /^uniform (\w+) (\w+);/gm;
const translations = new Map();

const withoutComments = (glsl) => glsl.replace(/\/\/.*|\/\*[^]*?\*\//g, '');

/** Each struct, variable and function. One ends at a `;` or a `}` that is inside no braces. */
function definitionsOf(glsl) {
  const definitions = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of glsl.matchAll(/\{|\};?|;/g)) {
    depth += mark === '{' ? 1 : mark === ';' ? 0 : -1;
    if (depth === 0) {
      definitions.push(glsl.slice(start, index + mark.length).trim());
      start = index + mark.length;
    }
  }
  return definitions;
}

/** The host, after what it needs of the shared code. GLSL defines each thing before its use. */
function linked(shared, host) {
  const kept = [host];
  const needed = new Set(host.match(/\w+/g));
  for (const definition of definitionsOf(shared).reverse()) {
    const [, name] = definition.match(/(\w+)\s*[({=;]/);
    if (needed.has(name)) {
      kept.unshift(definition);
      for (const word of definition.match(/\w+/g)) needed.add(word);
    }
  }
  return kept.join('\n');
}

/** A node that follows `source.value`. */
export function following(source, type) {
  const node = type === 'sampler2D' ? texture(source.value, vec2()) : uniform(source.value, source.value.isColor ? 'color' : type);
  return node.onObjectUpdate(() => source.value);
}

/** One stage's code. */
export class GlslLibrary extends CodeNode {
  /**
   * @param shared definitions, of which only those that `host` needs are kept
   * @param nodeOf gives the node of a uniform, from its name and its type in GLSL
   */
  constructor(shared, host, nodeOf) {
    super();
    this._glsl = linked(withoutComments(shared), withoutComments(host));
    this._uniforms = new Map([...this._glsl.matchAll(UNIFORM)].map(([, type, name]) => [name, nodeOf(name, type)]));
  }

  /** The call of a function. One that returns nothing is a statement, here in the flow. */
  call(name, ...parameters) {
    const [, type] = new RegExp(`^(\\w+) ${name}\\(`, 'm').exec(this._glsl);
    const node = nodeObject(new GlslCall(this, name, type, parameters.map((each) => nodeObject(each))));
    return type === 'void' ? node.toStack() : node.toVar();
  }

  setup(builder) {
    Object.assign(builder.getNodeProperties(this), Object.fromEntries(this._uniforms));
    return null;
  }

  generate(builder, _output) {
    const names = new Map([...this._uniforms].map(([name, node]) => [name, node.build(builder, node.isTextureNode ? 'property' : node.getNodeType(builder))]));
    const code = builder.renderer.backend.isWebGPUBackend ? this.wgsl(builder.shaderStage === 'vertex') : this._glsl.replace(UNIFORM, '');
    const renamed = (word, name, suffix = '') => (names.has(name) ? names.get(name) + suffix : word);
    builder.getCodeFromNode(this, 'code').code = code.replace(/(?<![\w.])(\w+?)(_sampler)?\b/g, renamed);
    builder.addCode(this);
    return '';
  }

  wgsl(isVertexStage) {
    if (!translations.has(this._glsl)) translations.set(this._glsl, toWgsl(this._glsl, isVertexStage));
    return translations.get(this._glsl);
  }
}

class GlslCall extends Node {
  constructor(library, name, type, parameters) {
    super(type);
    Object.assign(this, { library, functionName: name, parameters });
  }

  generate(builder, output) {
    if (!builder.getDataFromNode(this.library).codeAdded) this.library.build(builder, 'void');
    const call = `${this.functionName}(${this.parameters.map((each) => each.build(builder, each.getNodeType(builder))).join(', ')})`;
    if (this.nodeType !== 'void') return builder.format(call, this.nodeType, output);
    builder.addLineFlowCode(call);
    return '';
  }
}
