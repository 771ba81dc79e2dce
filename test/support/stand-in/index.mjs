// A stand-in for `cc` that lets component specs run in Node. It models only what the product and its specs call,
// and bites where the engine bites. test/component/engine-rules runs on both; when they disagree, the engine is right.
import { subclassable } from './classes.mjs';
import { Component as ComponentClass } from './component.mjs';
import { EventTarget as EventTargetClass } from './events.mjs';
import { UIRenderer as UIRendererClass } from './ui.mjs';

export const Component = subclassable(ComponentClass);
export const EventTarget = subclassable(EventTargetClass);
export const UIRenderer = subclassable(UIRendererClass);

export { Asset, assetManager, builtinResMgr, JsonAsset, SpriteFrame, Texture2D } from './assets.mjs';
export { Camera, screen, view } from './camera.mjs';
export { _decorator, CCBoolean, CCFloat, CCInteger, cclegacy, CCString, Enum, js, propertyTypes } from './classes.mjs';
export { BoxCollider2D, CircleCollider2D, Collider2D, PolygonCollider2D } from './colliders.mjs';
export { Director, director, Scene } from './director.mjs';
export { game, Input, input } from './events.mjs';
/** Only a touch uses it, and the stand-in fires none. */
export const geometry = {};
export { gfx, pipeline } from './gfx.mjs';
export { HingeJoint2D, Joint2D } from './joints.mjs';
export { EffectAsset, Material, renderer } from './material.mjs';
export { Color, Mat4, Rect, Size, Vec2, Vec3 } from './math.mjs';
export { MeshRenderer, UIMeshRenderer } from './mesh-renderer.mjs';
export { Mesh, utils } from './mesh.mjs';
export { Layers, Node } from './node.mjs';
export { _resetDebugSetting, CCObject, DebugMode, error, isValid, standIn, warn } from './object.mjs';
export { Contact2DType, ERaycast2DType, PhysicsSystem2D } from './physics-system.mjs';
export { ERigidBody2DType, RigidBody2D } from './rigid-body.mjs';
export { deserialize, Details, instantiate, Prefab } from './serialization.mjs';
export { Canvas, RenderRoot2D, Sprite, UIOpacity, UITransform } from './ui.mjs';
